import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const NOTICE = "All prices include tax.";
const parse = async (body) =>
  (await call("parse", { xml: `<!DOCTYPE a [<!ENTITY notice "${NOTICE}">]><a>${body}</a>` })).result.a;

test("an entity expands in text and in an attribute", async () => {
  deepEqual(await parse('<b c="&notice;">&notice;</b>'), { b: { "#text": NOTICE, "@_c": NOTICE } });
});

test("a short entity may be used fifty times, in one document after another", async () => {
  for (let round = 0; round < 25; round++) {
    deepEqual((await parse("<b>&notice;</b>".repeat(50))).b, Array(50).fill(NOTICE));
  }
});

test("a long document without entities is read", async () => equal((await parse("x".repeat(60_000))).length, 60_000));
