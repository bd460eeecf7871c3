import { expect, test } from "vitest";
import { askModel } from "../../src/harness/ask-model.js";

test.each([
  ['{"error": {"message": "No such model.", "type": "invalid_request_error"}}', "No such model."],
  ["Bad gateway\n", "Bad gateway"],
])("the body %j is the failure %j", async (body, failure) => {
  const model = {
    name: "m",
    url: "http://gateway",
    token: "t",
    fetch: async () => new Response(body, { status: 400 }),
  };
  expect(await askModel(model, {}, new AbortController().signal)).toEqual({ failure });
});
