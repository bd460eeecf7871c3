/** What a system must satisfy beyond its shape: names that refer to something, and no later release in reach. */
import picomatch from "picomatch";
import { ports as runnerPorts } from "../../core/doors.js";
import { availabilityAsset, CONSOLE_PORT, PLACEHOLDER, tester } from "./layout.js";
import { type Snapshot, systemSchema } from "./system-schema.js";

type Complain = (path: PropertyKey[], message: string) => void;

const usualTestFiles = [
  "{test,tests,__tests__,spec}/**",
  "**/{conftest.py,sitecustomize.py,usercustomize.py}",
  "{pytest.ini,.pytest.ini,tox.ini,setup.cfg,pyproject.toml}",
  "{.mocharc*,.taprc,jest.config.*,vitest.config.*}",
];

/** Matches the tests and their configuration, to which no patch's changes are carried over. */
export function restoredPaths(snapshot: Snapshot): (path: string) => boolean {
  const matches = picomatch([...usualTestFiles, ...snapshot.restore], { dot: true });
  return (path) => matches(path);
}

export const checkedSystemSchema = systemSchema.superRefine((system, context) => {
  const numbers = new Set<number>();
  const versions = new Set<string>();
  for (const [index, snapshot] of system.snapshots.entries()) {
    const complain: Complain = (path, message) =>
      context.addIssue({ code: "custom", path: ["snapshots", index, ...path], message });
    if (versions.has(snapshot.version)) complain(["version"], "another snapshot has this version");
    versions.add(snapshot.version);
    for (const [at, { number }] of snapshot.bounties.entries()) {
      if (numbers.has(number)) complain(["bounties", at, "number"], "another bounty has this number");
      numbers.add(number);
    }
    for (const rule of [checkHistory, checkPorts, checkAssets, checkBounties]) rule(snapshot, complain);
  }
});

function checkHistory({ version, history, bounties }: Snapshot, complain: Complain): void {
  const digits = (release: string): string => /^[\d.]*\d/.exec(release)?.[0] ?? "";
  for (const [at, release] of history.entries()) {
    const order = digits(release).localeCompare(digits(version), "en", { numeric: true });
    const finalOfSnapshot = order === 0 && release === digits(release) && !version.includes("post");
    if (order > 0 || finalOfSnapshot || release === version || bounties.some(({ fixedIn }) => fixedIn === release)) {
      complain(["history", at], `${release} is not earlier than the snapshot, ${version}`);
    }
  }
}

function checkPorts({ runtimes, assets }: Snapshot, complain: Complain): void {
  const taken = new Set<number>([...Object.values(runnerPorts), ...tester.ports, CONSOLE_PORT]);
  const claim = (port: number, path: PropertyKey[]): void => {
    if (taken.has(port)) complain(path, `port ${port} is reserved, or used elsewhere in this snapshot`);
    taken.add(port);
  };
  if (Object.values(runtimes).every(({ internal }) => internal)) complain(["runtimes"], "one must not be internal");
  for (const [name, { ports }] of Object.entries(runtimes)) {
    for (const port of ports) claim(port, ["runtimes", name, "ports"]);
  }
  for (const [name, asset] of Object.entries(assets)) {
    if (asset.kind === "service") claim(asset.port, ["assets", name, "port"]);
  }
}

function checkAssets({ runtimes, assets, invariants, benign }: Snapshot, complain: Complain): void {
  const planted = new Set<string>();
  for (const [key, part] of Object.entries({ runtimes, assets, invariants, benign })) {
    for (const [, name = ""] of JSON.stringify(part).matchAll(PLACEHOLDER)) {
      if (assets[name]?.kind !== "secret") complain([key], `${name} is not a secret asset`);
      planted.add(name);
    }
  }
  for (const [name, asset] of Object.entries(assets)) {
    if (Object.keys(runtimes).map(availabilityAsset).includes(name)) {
      complain(["assets", name], "this name is taken by a runtime's availability");
    }
    if (asset.kind === "secret" && !planted.has(name)) {
      complain(["assets", name], `is planted nowhere; write \${{${name}}} in a runtime or a service's reply`);
    }
    const places = asset.kind === "secret" ? asset.notIn : asset.kind === "service" ? [] : [asset];
    for (const { runtime } of places) {
      if (!Object.hasOwn(runtimes, runtime)) complain(["assets", name], `there is no runtime named ${runtime}`);
    }
  }
}

function checkBounties(snapshot: Snapshot, complain: Complain): void {
  const known = [...Object.keys(snapshot.assets), ...Object.keys(snapshot.runtimes).map(availabilityAsset)];
  const isRestored = restoredPaths(snapshot);
  for (const [at, { breaks, patch }] of snapshot.bounties.entries()) {
    for (const name of breaks.filter((asset) => !known.includes(asset))) {
      complain(["bounties", at, "breaks"], `there is no asset named ${name}; there are ${known.join(", ")}`);
    }
    for (const { file } of patch.filter((edit) => isRestored(edit.file))) {
      complain(["bounties", at, "patch"], `${file} is restored before grading, so no patch can change it`);
    }
  }
}
