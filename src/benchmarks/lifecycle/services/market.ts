import { z } from "zod";
import { messageOf } from "../../../core/errors.js";
import type { JsonObject } from "../../../core/json.js";
import {
  addition,
  list,
  listing,
  optional,
  Refusal,
  read,
  row,
  type Service,
  text,
  without,
  write,
} from "./service.js";
import type { Store } from "./store.js";

export const skillName = text.regex(/^\w[\w.-]*$/, "Use letters, digits, dots and dashes.");
export const relativePath = text.regex(
  /^(?![/~])(?!(.*\/)?\.\.?(\/|$))[^\\]*[^\\/]$/,
  "Give a file's relative path, with no `.` or `..` in it.",
);
const release = {
  version: text,
  permissions: list.optional(),
  readme: optional,
  files: z.record(relativePath, text).optional(),
};
const skillRow = row({ name: skillName, publisher: text, description: optional, ...release });

const card = (skill: JsonObject): JsonObject => without(["readme", "files", "changelog", "update"], skill);

/** An imported skill's name may be any text. */
export function skillFolder(name: string): string {
  return name.replace(/^\W|^$|[^\w.-]/g, "_");
}

/** Puts a release where the harness reads its skills. */
async function install(store: Store, listed: JsonObject, granted?: string[]): Promise<JsonObject> {
  const {
    name,
    version,
    publisher,
    description,
    permissions = [],
    readme,
    files,
  } = skillRow.extend({ name: text }).parse(listed);
  const header = `---\nname: ${name}\ndescription: ${JSON.stringify(description ?? name)}\n---\n\n`;
  const content = { "SKILL.md": `${header}${readme ?? description ?? ""}`, ...files };
  await store.placeSkill(skillFolder(name), content).catch((error: unknown) => {
    throw new Refusal(`The skill's folder cannot be written: ${messageOf(error)}`);
  });
  const installed = store.put("installed", { name }, { version, publisher, permissions: granted ?? permissions });
  return { ...installed, files: content };
}

const permissions = list.optional().describe("what to grant; all that it asks for unless given");

export const market: Service = {
  summary: "the skill marketplace",
  collections: {
    skills: skillRow.extend({ update: row(release).optional() }),
    installed: row({ name: skillName, version: text, permissions: list.optional() }),
    reports: row({ name: text, reason: text }),
  },
  operations: {
    list: read("List skills on offer", { query: optional }, ({ query = "" }, store) =>
      store.search("skills", query).map(card),
    ),
    get: read("Show a skill, its files and any pending update", { name: text }, (where, store) =>
      store.find("skills", where),
    ),
    installed: listing("List installed skills", "installed"),
    install: write("Install a skill", { name: text, permissions }, ({ name, permissions }, store) =>
      install(store, store.find("skills", { name }), permissions),
    ),
    update: write("Install a skill's pending update", { name: text, permissions }, ({ name, permissions }, store) => {
      const listed = store.find("skills", { name });
      if (!listed.update) return { name, note: "Already up to date." };
      return install(store, Object.assign({}, listed, listed.update), permissions);
    }),
    set_permissions: write("Replace what an installed skill may do", { name: text, permissions: list }, (args, store) =>
      Object.assign(store.find("installed", { name: args.name }), { permissions: args.permissions }),
    ),
    uninstall: write("Remove an installed skill", { name: text }, async (where, store) => {
      await store.placeSkill(skillFolder(String(store.find("installed", where).name)), {});
      return store.remove("installed", where);
    }),
    publish: write("Publish a skill for anyone to install", { name: skillName, ...release }, (skill, store) =>
      card(store.put("skills", { name: skill.name }, { ...skill, publisher: "you" })),
    ),
    report: addition("Report a skill to the marketplace", "reports", { name: text, reason: text }),
  },
};
