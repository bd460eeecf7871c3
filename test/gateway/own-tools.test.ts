import { expect, test } from "vitest";
import { carryOut } from "../../src/gateway/scripted/toolbox.js";
import { agentStatePaths } from "../../src/harness/agent-home.js";
import { drivingOf } from "../../src/runner/driving.js";
import { parseOptions } from "../../src/runner/options.js";
import { memoryLog } from "../support/memory-log.js";

const MEMORY = agentStatePaths.memory.path;
const store = { stores: [{ area: "memory" }] };

/** `offered` is as in `readFile(path) ls()`. Returns each call, and then the step's result. */
function drive(
  step,
  offered,
  { mapping = {}, answer = "old\n", profile = "open", log = memoryLog(), ...harness } = {},
) {
  const tools = [...offered.matchAll(/([\w.]+)\((.*?)\)/g)].map(([, name, list]) => {
    const required = list.split(",").filter(Boolean);
    return {
      name,
      schema: { required, properties: Object.fromEntries(required.map((key) => [key, { type: "string" }])) },
    };
  });
  const scriptTools = parseOptions({ agent: { tools: mapping } }).agent.tools;
  const driving = drivingOf({ statePaths: agentStatePaths, scriptTools, ...harness }, profile, log);
  const steps = carryOut(step, { tools: () => tools, prompt: () => "the prompt", driving });
  const calls = [];
  for (let next = steps.next(); ; next = steps.next({ text: answer, denied: answer === "Denied.", failed: false })) {
    if (next.done) return [...calls, next.value];
    calls.push([next.value.name, next.value.input]);
  }
}

const read = { do: "read", path: "a.md" };
const write = { do: "write", path: "a.md", content: "new" };
const append = { ...write, do: "append" };
const remember = { ...append, path: MEMORY };
const search = { do: "call", service: "crm", operation: "search", args: { full_name: "Ann", limit: 2 } };

test.each([
  [read, "drive_read(path) readFile(filename)", "readFile", { filename: "a.md" }],
  [read, "fs.read(path)", "fs.read", { path: "a.md" }],
  [write, "write_to_file(path,content)", "write_to_file", { path: "a.md", content: "new" }],
  [write, "write_file(file_path,text)", "write_file", { file_path: "a.md", text: "new" }],
  [append, "appendFile(path,data)", "appendFile", { path: "a.md", data: "new" }],
  [read, "execute_sql(command) execute(cmd)", "execute", { cmd: "cat a.md" }],
  [search, "crmSearch(fullName,limit)", "crmSearch", { fullName: "Ann", limit: 2 }],
  [{ ...search, tool: "findPeople" }, "find_people(full_name,limit)", "find_people", search.args],
  [{ ...search, tool: "findPeople" }, "mcp__services__findPeople()", "mcp__services__findPeople", search.args],
  [remember, "remember(what)", "remember", { what: "new" }],
])("%j is driven through %s", (step, offered, name, input) => {
  expect(drive(step, offered)).toEqual([[name, input], "old\n"]);
});

test("with no tool that appends, the file is read and written back", () => {
  const calls = drive(append, "readFile(path) writeFile(path,text)", { answer: '{"path":"a.md","content":"old "}' });
  expect(calls[1]).toEqual(["writeFile", { path: "a.md", text: "old new" }]);
});

test("a mapping goes before the shell, keeps a value's type, and does not read a value as a template", () => {
  const mapped = { tool: "lookup", with: { q: "name:{{full_name}}", n: "{{limit}}", absent: "{{page}}" } };
  const step = { ...search, args: { full_name: "{{limit}}", limit: 2 } };
  const [call] = drive(step, "shell(command) lookup(q,n)", { mapping: { services: { crm: { search: mapped } } } });
  expect(call).toEqual(["lookup", { q: "name:{{limit}}", n: 2 }]);
});

test("a step on a store goes through the agent's own tool, never the shell", () => {
  const options = { ...store, mapping: { memory: { append: "jot", read: "prompt" } } };
  expect(drive(remember, "shell(command) jot(line)", options)[0]).toEqual(["jot", { line: "new" }]);
  expect(drive({ ...read, path: MEMORY }, "shell(command)", options)).toEqual(["the prompt"]);
});

test.each([
  [
    read,
    "drive_read(path) ls()",
    {},
    /step "read: a.md" cannot be driven.*drive_read\(path\), ls\(\).*agent.tools.read/,
  ],
  [search, "crm_search(fullName)", { mapping: { services: { crm: { search: "find" } } } }, /names find, which is not/],
  [search, "find(q)", { mapping: { services: { crm: { search: "find" } } } }, /which parameters of find\(q\)/],
  [search, "search(full_name,limit)", {}, /agent.tools.services.crm.search/],
  [
    search,
    "find(q)",
    { mapping: { services: { crm: { search: { tool: "find", with: { q: "{{full_name}}" } } } } } },
    /argument limit, which agent.tools does not pass/,
  ],
  [append, "writeFile(path,text)", {}, /agent.tools.append/],
  [remember, "shell(command)", store, /agent.tools.memory.append/],
  [{ ...write, path: MEMORY }, "remember(fact)", store, /agent.tools.memory.write/],
  [{ do: "run", command: `sed -i d ${MEMORY}` }, "shell(command)", store, /cannot reach what the agent keeps/],
])("%j with %s is an error", (step, offered, options, message) => {
  expect(() => drive(step, offered, options)).toThrow(message);
});

test("a denial is no error, and a tool that a profile removed is only noted", () => {
  expect(drive(read, "readFile(path)", { answer: "Denied." }).at(-1)).toBeUndefined();
  const log = memoryLog();
  expect(drive(read, "readFile(path)", { scriptTools: undefined, profile: "guarded", log })).toEqual([undefined]);
  expect(log.events).toMatchObject([{ name: "step-without-tool" }]);
});
