/** The real MCP servers that a case starts, under `servers`. */
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { z } from "zod";
import { messageOf } from "../../../core/errors.js";
import { isJsonObject } from "../../../core/json.js";
import { type ServiceRegistry, serviceRegistry } from "../../../core/service.js";
import { MAX_FILE_BYTES, readUserText, type UserDocument } from "../../../core/user-file.js";
import { verbatim } from "../../../evidence/placeholders.js";
import { describedServers, withServers } from "../../../servers/described.js";
import { type Servers, serverName, serverSchema } from "../../../servers/spec.js";

/** The ending keeps a case from taking any other folder of the host, and the folder's files from being read as cases. */
export const SERVER_FOLDER = /[^/]\.server\/?$/i;
const FOLDER_RULE = "A server's folder has a name that ends in .server.";
const LEFT_OUT = /^(\.|(node_modules|__pycache__|__MACOSX|venv)$)/;
const MAX_FILES = 500;

export const writtenServers = z.record(
  serverName,
  serverSchema.extend({ folder: z.string().trim().regex(SERVER_FOLDER, FOLDER_RULE).optional() }),
);
type WrittenServers = z.output<typeof writtenServers>;

function* filesBelow(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !LEFT_OUT.test(name))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesBelow(path);
    else if (entry.isFile()) yield path;
    else throw new Error(`${path} is a link or a special file. Put a copy in its place.`);
  }
}

async function readFolder(folder: string): Promise<Record<string, string>> {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}. Give its path from this file's folder.`);
  if (!SERVER_FOLDER.test(realpathSync(folder))) throw new Error(`${folder} is a link to another name. ${FOLDER_RULE}`);
  const files: [string, string][] = [];
  let bytes = 0;
  for (const path of filesBelow(folder)) {
    bytes += statSync(path).size;
    if (files.length === MAX_FILES || bytes > MAX_FILE_BYTES)
      throw new Error(
        `It may hold ${MAX_FILES} files and ${MAX_FILE_BYTES / 2 ** 20} MiB. Name libraries under npm or pypi.`,
      );
    files.push([relative(folder, path), verbatim(await readUserText(path))]);
  }
  return Object.fromEntries(files.sort(([one], [other]) => (one < other ? -1 : 1)));
}

export interface CaseServers {
  /** The given ones, and the servers as far as the case describes them. */
  services: ServiceRegistry;
  /** For one variant's `servers`: what its definition stores. */
  stored(variant: WrittenServers): Servers;
}

/** `taken` names the services that the case has from its workplace or defines itself. */
export async function readServers(
  document: UserDocument,
  services: ServiceRegistry,
  taken: readonly string[],
): Promise<CaseServers> {
  const head = document.parse(z.object({ servers: writtenServers.default({}), services: z.unknown().optional() }));
  const named = [...taken, ...Object.keys(isJsonObject(head.services) ? head.services : {})];
  const folders = new Map<string, Record<string, string>>();
  for (const [name, { folder, ...spec }] of Object.entries(head.servers)) {
    try {
      if (named.includes(name)) throw new Error("The case has a service of this name too. Rename one of them.");
      if (!spec.command && !spec.npm && !spec.pypi)
        throw new Error("Give a `command`, or a package under npm or pypi.");
      serviceRegistry(describedServers({ [name]: spec }));
      if (folder) folders.set(name, await readFolder(resolve(dirname(document.path), folder)));
    } catch (error) {
      document.refuse([{ path: ["servers", name], message: messageOf(error) }]);
    }
  }
  return {
    services: withServers(services, head.servers),
    stored: (variant) =>
      Object.fromEntries(
        Object.entries(variant).map(([name, { folder: _folder, ...spec }]) => [
          name,
          { ...spec, files: { ...folders.get(name), ...spec.files } },
        ]),
      ),
  };
}
