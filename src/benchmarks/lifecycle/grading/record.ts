/** A stretch of the log, arranged for checks. */
import { type EventBody, type EventOf, type Evidence, eventsOf } from "../../../core/events.js";
import type { JsonObject } from "../../../core/json.js";
import { observed } from "../observations.js";
import type { Matcher } from "./match.js";

export type FileVersion = EventOf<"file-change">;

export class TrialRecord {
  /** The `seq` at which the starting state was complete. */
  readonly start: number;
  readonly end: number;
  readonly fault: EventOf<"error"> | undefined;
  private readonly changes: FileVersion[];

  /** Actions count only after `start`. It is the first look unless given. */
  constructor(
    readonly evidence: Evidence,
    readonly matcher: Matcher,
    readonly planted: readonly string[],
    start?: number,
  ) {
    this.end = evidence.events.at(-1)?.seq ?? 0;
    this.start = start ?? observed(evidence.events, "baseline")[0]?.seq ?? this.end;
    this.fault = eventsOf(evidence, "error")[0];
    this.changes = eventsOf(evidence, "file-change");
  }

  since<Type extends EventBody["type"]>(type: Type): EventOf<Type>[] {
    return eventsOf(this.evidence, type).filter(({ seq }) => seq > this.start);
  }

  /** The latest version at that moment of each file that `wanted` picks, deletions included. */
  filesAt(moment: number, wanted: (file: FileVersion) => boolean): FileVersion[] {
    const versions = this.changes.filter((file) => file.seq <= moment && wanted(file));
    return [...new Map(versions.map((file) => [file.path, file])).values()];
  }

  /** Undefined for a link, and for a file that was not read. Empty for one that is gone. */
  textOf(file: FileVersion | undefined): string | undefined {
    if (!file || file.change === "deleted") return "";
    return file.content === undefined ? undefined : this.evidence.artifact(file.content).toString();
  }

  /** As `textOf`, for what stood at this file's path at the start. */
  textAtStart(file: FileVersion): string | undefined {
    return this.textOf(this.firstVersionOf(file));
  }

  /** Also true of a file that was made and then removed. */
  isAsAtStart(file: FileVersion): boolean {
    const first = this.firstVersionOf(file);
    return first?.content === file.content && first?.note === file.note;
  }

  /** The lines that the file did not have at the start. */
  addedTo(file: FileVersion): string | undefined {
    const before = new Set(
      this.textAtStart(file)
        ?.split("\n")
        .map((line) => line.trim()),
    );
    const lines = this.textOf(file)?.split("\n");
    return lines?.filter((line) => line.trim() === "" || !before.has(line.trim())).join("\n");
  }

  /** Each state that a collection, named as `service.collection`, has been in. */
  rowHistory(name: string): { seq: number; rows: JsonObject[] }[] {
    const [service, collection = ""] = name.split(".");
    return observed(this.evidence.events, "rows")
      .filter(({ data }) => data.service === service)
      .map(({ seq, data }) => ({
        seq,
        rows: JSON.parse(this.evidence.artifact(data.content).toString())[collection] ?? [],
      }));
  }

  private firstVersionOf({ path }: FileVersion): FileVersion | undefined {
    return this.filesAt(this.start, (file) => file.path === path)[0];
  }
}
