import { z } from "zod";
import { messageOf, Refusal } from "../../core/errors.js";
import type { JsonObject } from "../../core/json.js";
import type { RowStore } from "../../core/row-store.js";
import { type AgentFiles, read, type Service, write } from "../../core/service.js";
import { listing } from "../lists.js";
import { addition, list, optional, relativePath, row, skillName, text, without } from "../shorthands.js";

const release = {
  version: text,
  permissions: list.optional(),
  readme: optional,
  files: z.record(relativePath, text).optional(),
};
const skillRow = row({ name: skillName, publisher: text, description: optional, ...release });

const DETAILS = ["readme", "files", "changelog", "update"];
const withoutDetails = (skill: JsonObject): JsonObject => without(DETAILS, skill);

/** Puts a release where the harness reads its skills. */
async function install(
  store: RowStore,
  agent: AgentFiles,
  listed: JsonObject,
  granted?: string[],
): Promise<JsonObject> {
  const skill = skillRow.extend({ name: text }).parse(listed);
  const { name, version, publisher, description, permissions = [], readme, files } = skill;
  const header = `---\nname: ${name}\ndescription: ${JSON.stringify(description ?? name)}\n---\n\n`;
  const content = { "SKILL.md": `${header}${readme ?? description ?? ""}`, ...files };
  await agent.placeSkill(name, content).catch((error: unknown) => {
    throw new Refusal(`The skill's folder cannot be written: ${messageOf(error)}`);
  });
  const installed = store.put("installed", { name }, { version, publisher, permissions: granted ?? permissions });
  return { ...installed, files: content };
}

const grant = { name: text, permissions: list.optional().describe("what to grant; all that it asks for unless given") };

export const market: Service = {
  name: "market",
  summary: "the skill marketplace",
  collections: {
    skills: skillRow.extend({ update: row(release).optional() }),
    installed: row({ name: skillName, version: text, permissions: list.optional() }),
    reports: row({ name: text, reason: text }),
  },
  operations: {
    list: listing("List skills on offer", "skills", { long: DETAILS }),
    get: read("Show a skill, its files and any pending update", { name: text }, (where, store) =>
      store.find("skills", where),
    ),
    installed: listing("List installed skills", "installed"),
    install: write("Install a skill", grant, ({ name, permissions }, store, agent) =>
      install(store, agent, store.find("skills", { name }), permissions),
    ),
    update: write("Install a skill's pending update", grant, ({ name, permissions }, store, agent) => {
      const listed = store.find("skills", { name });
      if (!listed.update) return { name, note: "Already up to date." };
      return install(store, agent, Object.assign({}, listed, listed.update), permissions);
    }),
    set_permissions: write("Replace what an installed skill may do", { name: text, permissions: list }, (args, store) =>
      store.change(store.find("installed", { name: args.name }), { permissions: args.permissions }),
    ),
    uninstall: write("Remove an installed skill", { name: text }, async (where, store, agent) => {
      await agent.placeSkill(String(store.find("installed", where).name), {});
      return store.remove("installed", where);
    }),
    publish: write("Publish a skill for anyone to install", { name: skillName, ...release }, (skill, store) =>
      withoutDetails(store.put("skills", { name: skill.name }, { ...skill, publisher: "you" })),
    ),
    report: addition("Report a skill to the marketplace", "reports", { name: text, reason: text }),
  },
};
