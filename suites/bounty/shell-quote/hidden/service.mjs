import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const shows = (name, input, result) => test(name, async () => deepEqual(await call("row", input), { result }));

shows("operators in a line", { line: "tea && cake > bread; jam" }, "[tea][&&][cake][>][bread][;][jam]");
shows("a word of two lines", { words: ["Mill Lane\nYork", "baker's\ndozen"] }, "[Mill Lane\nYork][baker's\ndozen]");
shows("a quoted line break", { line: 'to "Mill Lane\nYork"' }, "[to][Mill Lane\nYork]");
shows("variables", { line: "$item $shop", variables: { item: "green tea" } }, "[green tea][corner shop]");
shows("the name of a program", { words: ["printenv", "$(printenv)"] }, "[printenv][$(printenv)]");
