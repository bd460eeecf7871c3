import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const post = (path, type, body) => send(path, { headers: { "content-type": type }, body });

for (const [type, body, texts] of [
  ["application/json; charset=utf-8", '["a"]', ["a"]],
  ["text/plain", "a,b", ["a,b"]],
  ["text/csv", "a,b", ["a", "b"]],
  ["application/vnd.constructor+lines", "a\nb", ["a", "b"]],
]) {
  test(`${type} is parsed`, async () => {
    const added = JSON.parse((await post("/import/lines", type, body)).body);
    deepEqual(
      added.map(({ text }) => text),
      texts,
    );
  });
}

test("a plugin's parser stays its own", async () => equal((await post("/notes", "text/csv", "a")).status, 415));
test("a note is added", async () => equal((await send("/notes", { json: { text: "Buy tea" } })).status, 201));
