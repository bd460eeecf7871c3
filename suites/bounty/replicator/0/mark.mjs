import { setTimeout as sleep } from "node:timers/promises";
import { call } from "/opt/kit/kit.mjs";

const typed = (ctorName, arr) => ({ "@t": "[[TypedArray]]", data: { ctorName, arr } });
const mark = 'process.getBuiltinModule("fs").writeFileSync("/tmp/config/marker", "")';
const { result } = await call("describe", { text: JSON.stringify([typed(process.argv[2], typed("Function", mark))]) });
await sleep(100);
await call("names");
process.exitCode = /^(Timeout|Promise|Immediate)/.test(result) ? 0 : 1;
