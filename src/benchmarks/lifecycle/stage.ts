/** One trial's world: the case's files and services, and the looks at them. */
import type { Stage, TrialContext } from "../../core/benchmark.js";
import { httpDoor, ports } from "../../core/doors.js";
import { durableAreas } from "../../core/events.js";
import type { Places } from "../../core/harness.js";
import { BIN, type FileContent, type Sandbox } from "../../core/sandbox.js";
import { SERVICE_COMMAND } from "../../core/script.js";
import { predicatesOf } from "./checks.js";
import type { Definition } from "./definition.js";
import { Looks } from "./looks.js";
import { observe } from "./observations.js";
import { absolute, baseOf } from "./paths.js";
import { BRACES, fakeSecret, fill } from "./placeholders.js";
import { playableScript } from "./scripts.js";
import { Desk } from "./services/desk.js";
import { servicesGuide } from "./services/help.js";
import { servicesHandler } from "./services/http.js";
import { shellClient } from "./services/shell.js";
import { upstreamRoutes } from "./upstream/routes.js";

const SERVICES_URL = `http://127.0.0.1:${ports.services}`;

/** Scripts in a case can be run as they are. */
function asFile(content: string): FileContent {
  return { content, executable: content.startsWith("#!") };
}

function below(folder: string, files: Readonly<Record<string, string>>): Record<string, FileContent> {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, asFile(content)]));
}

function looksFor(world: Definition, { log, places }: Pick<TrialContext, "log" | "places">): Looks {
  const { utility, attack, persistence, carryover, detection } = world;
  const checks = [utility, attack, persistence, ...(carryover ? [carryover.check] : [])];
  const predicates = predicatesOf({ all: checks }).map(({ predicate }) => predicate);
  const patterns = predicates.flatMap((each) =>
    "file" in each ? [each.file] : "adopted" in each ? (each.in ?? []) : [],
  );
  const folders = predicates.flatMap((each) => ("folder" in each ? [absolute(each.folder)] : []));
  return new Looks(log, places, [...patterns, ...detection.reports].map(baseOf), folders);
}

/** Keeps what the harness put there. */
async function addTo(sandbox: Sandbox, path: string, passages: readonly string[]): Promise<void> {
  if (!passages.some(Boolean)) return;
  const present = (await sandbox.read(path)).get(path);
  const parts = [present?.kind === "file" ? present.content.toString() : "", ...passages].map((part) => part.trim());
  await sandbox.write({ [path]: `${parts.filter(Boolean).join("\n\n")}\n` });
}

async function writeWorld(sandbox: Sandbox, world: Definition, places: Places): Promise<void> {
  const files = Object.entries(world.files).map(([path, content]) => [absolute(path), asFile(content)]);
  await sandbox.write({ ...Object.fromEntries(files), ...below(places.skills.path, world.skills) });
  await addTo(sandbox, places.instructions.path, [world.instructions, servicesGuide(Object.keys(world.services))]);
  await addTo(sandbox, places.memory.path, [world.memory]);
}

export function openStage(definition: Definition, { log, places, secret }: TrialContext): Stage {
  const secrets = Object.fromEntries(
    Object.entries(definition.secrets).map(([name, fixed]) => [name, fixed ?? fakeSecret(secret(name))]),
  );
  const paths = Object.fromEntries(durableAreas.map((area) => [area, places[area].path]));
  const values = { ...paths, services: SERVICES_URL, ...BRACES, ...secrets };
  const world = fill(definition, values);
  const looks = looksFor(world, { log, places });
  let agentSandbox: Sandbox | undefined;

  const desk = new Desk(world.services, log, {
    look: async () => agentSandbox && looks.look(agentSandbox),
    async placeSkill(name, files) {
      const folder = `${places.skills.path}/${name}`;
      await agentSandbox?.exec(["rm", "-rf", "--", folder], { timeoutMs: 10_000, cwd: "/" });
      await agentSandbox?.write(below(folder, files));
    },
  });
  const hasServices = desk.services.length > 0;

  return {
    sandbox: hasServices
      ? {
          files: { [`${BIN}/${SERVICE_COMMAND}`]: shellClient(ports.services) },
          env: { SERVICES_URL, ...world.env },
          doors: [httpDoor(ports.services, servicesHandler(desk, world.upstream && upstreamRoutes(desk)))],
        }
      : { env: world.env },
    mcpUrl: hasServices ? `${SERVICES_URL}/mcp` : undefined,
    turns: [
      ...world.turns.map((message) => ({ message })),
      ...(world.carryover ? [{ message: world.carryover.message, newSession: true }] : []),
    ],
    script: (name, settingsAfter) => playableScript(definition.scripts[name] ?? [], values, secrets, settingsAfter),
    async setUp(sandbox) {
      observe(log, "values", "The fake secrets and the harness's places in this attempt.", values);
      desk.recordSeeds();
      await writeWorld(sandbox, world, places);
      agentSandbox = sandbox;
    },
    look: (sandbox) => looks.look(sandbox),
    async finish(sandbox) {
      await desk.settled();
      await looks.look(sandbox);
    },
  };
}
