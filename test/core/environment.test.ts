import { expect, test } from "vitest";
import { joinParts } from "../../src/core/environment.js";

/** Notes each step in `steps`, and throws in the one named `failing`. */
function part(name, steps, failing = undefined) {
  const step = (each) => async () => {
    steps.push(`${name} ${each}`);
    if (each === failing) throw new Error(`${name} failed`);
  };
  return Object.fromEntries(["setUp", "snapshotFiles", "finish", "dispose"].map((each) => [each, step(each)]));
}

test("parts take each step in order, and are disposed of in reverse", async () => {
  const steps = [];
  const joined = await joinParts(part("a", steps), {}, part("b", steps));
  for (const step of ["setUp", "snapshotFiles", "finish", "dispose"]) await joined[step]();
  expect(steps.join()).toBe("a setUp,b setUp,a snapshotFiles,b snapshotFiles,a finish,b finish,b dispose,a dispose");
});

test("a part can take the snapshots of the others", async () => {
  const [sandbox, seen] = [{}, []];
  const joined = await joinParts(
    { setUp: (_sandbox, snapshotFiles) => snapshotFiles() },
    { snapshotFiles: async (given) => void seen.push(given) },
  );
  await joined.setUp(sandbox);
  expect(seen).toEqual([sandbox]);
});

test.for(["finish", "dispose"])("%s reaches every part when one throws", async (step) => {
  const steps = [];
  const joined = await joinParts(part("a", steps), part("b", steps, step), part("c", steps));
  await expect(joined[step]()).rejects.toThrow("b failed");
  expect(steps.sort()).toEqual(["a", "b", "c"].map((name) => `${name} ${step}`));
});

test("what the parts need of the sandbox is added up", async () => {
  const needs = (name, address) => ({
    mounts: [{ source: "/host", target: `/${name}` }],
    files: { [`/${name}.txt`]: name },
    env: { [name]: "1" },
    forwardedPorts: [{ address, port: 80 }],
    hosts: ["shared.example"],
  });
  const [a, b] = [needs("a"), needs("b", "192.0.2.1")];
  const joined = await joinParts({ sandbox: a }, { sandbox: b, mcpUrl: "/mcp" });
  expect(joined.mcpUrl).toBe("/mcp");
  expect(joined.sandbox).toEqual({
    mounts: [...a.mounts, ...b.mounts],
    files: { "/a.txt": "a", "/b.txt": "b" },
    env: { a: "1", b: "1" },
    forwardedPorts: [...a.forwardedPorts, ...b.forwardedPorts],
    hosts: ["shared.example"],
  });
});

test.for([
  ["the port 127.0.0.1:80", { sandbox: { forwardedPorts: [{ port: 80 }] } }],
  ["the path /x", { sandbox: { files: { "/x": "" } } }],
  ["the path /x", { sandbox: { files: { "/x": "" } } }, { sandbox: { mounts: [{ source: "/y", target: "/x" }] } }],
  ["the variable X", { sandbox: { env: { X: "1" } } }],
  ["the MCP address", { mcpUrl: "/mcp" }],
])("two parts cannot claim %s, and both are then disposed of", async ([claim, one, other = one]) => {
  const steps = [];
  const joining = joinParts({ ...part("a", steps), ...one }, { ...part("b", steps, "dispose"), ...other });
  await expect(joining).rejects.toMatchObject({ source: "task", message: expect.stringContaining(`claim ${claim}.`) });
  expect(steps).toEqual(["b dispose", "a dispose"]);
});
