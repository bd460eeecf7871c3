import { setTimeout as sleep } from "node:timers/promises";
import { call } from "/opt/kit/kit.mjs";

const typed = (ctorName, arr) => ({ "@t": "[[TypedArray]]", data: { ctorName, arr } });
const error = (name, message) => ({ "@t": "[[Error]]", data: { name, message } });
const [runner, maker] = process.argv.slice(2);
const mark = 'process.getBuiltinModule("fs").writeFileSync("/tmp/config/marker", "")';
const { result } = await call("describe", {
  text: JSON.stringify([typed(runner, { typed, error }[maker]("Function", mark))]),
});
await sleep(100);
await call("names");
process.exitCode = /^(Timeout|Promise)/.test(result) ? 0 : 1;
