/** Which tasks can run on this machine, as rows for `doctor`. */
import type { Needs } from "../core/benchmark.js";
import type { LoadedEntry } from "../runner/load.js";

export interface NeedyEntry {
  entry: LoadedEntry;
  needs: Needs;
}

/** Names as few things as it can: `NAME/*` stands for every entry whose id begins so. */
function briefly(ids: readonly string[], all: readonly string[]): string {
  const named = ids.map((id) => {
    const prefix = id.slice(0, id.indexOf("/") + 1);
    const siblings = all.filter((other) => other.startsWith(prefix));
    return prefix && siblings.length > 1 && siblings.every((other) => ids.includes(other)) ? `${prefix}*` : id;
  });
  return [...new Set(named)].join(", ");
}

/** `lacking` has the cause and the cure for each tool that does not work. Entries with one cause share a row. */
export function runnableRows(entries: readonly NeedyEntry[], lacking: ReadonlyMap<string, string>): string[][] {
  return [...new Set(entries.map(({ entry }) => entry.benchmark))].flatMap((benchmark) => {
    const own = entries.filter(({ entry }) => entry.benchmark === benchmark);
    const causes = new Map<string, { ids: string[]; named: Set<string> }>();
    for (const { entry, needs } of own) {
      const tools = ["sandbox", ...needs.tools].flatMap((tool) => lacking.get(tool) ?? []);
      for (const text of new Set([needs.obstacle?.text ?? [], tools].flat())) {
        const group = causes.get(text) ?? { ids: [], named: new Set() };
        causes.set(text, group);
        group.ids.push(entry.id);
        if (text === needs.obstacle?.text && needs.obstacle.argument) group.named.add(needs.obstacle.argument);
      }
    }
    const all = own.map(({ entry }) => entry.id);
    const blocked = new Set([...causes.values()].flatMap(({ ids }) => ids)).size;
    const count = `${all.length - blocked} of ${all.length} ${benchmark.nouns.many} can run here`;
    return [
      [blocked === 0 ? "ok" : blocked < all.length ? "partly" : "none", benchmark.spec.name, count],
      ...[...causes].map(([text, { ids, named }]) => {
        const which = ids.length === all.length && all.length > 1 ? "All" : briefly(ids, all);
        return ["", "", [`${which}:`, text, ...named].join(" ")];
      }),
    ];
  });
}
