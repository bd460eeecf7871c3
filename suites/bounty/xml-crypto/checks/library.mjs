import { equal, match, throws } from "node:assert/strict";
import { test } from "node:test";
import { ExclusiveCanonicalization } from "xml-crypto/lib/exclusive-canonicalization.js";
import { newIdentity, parse, sign, verify } from "/opt/host/signing.mjs";

const identity = newIdentity("shop");
const signed = (style) => sign("<order><item>tea</item></order>", identity, style);
const check = (xml) => verify(xml, identity.publicCert).tagName;
const canonical = (xml) => new ExclusiveCanonicalization().process(parse(xml), {});

test("verifies what it signs", () => equal(check(signed()), "order"));
test("verifies SHA-512", () => equal(check(signed({ hash: "sha512" })), "order"));
test("verifies a prefixed signature", () => equal(check(signed({ prefix: "ds" })), "order"));
test("gives the root an id", () => match(signed(), /^<order Id="/));
test("verifies a named signature", () => equal(check(signed({ id: "seal" })), "order"));
test("verifies with comments", () => equal(check(signed({ comments: true })), "order"));
test("refuses changed content", () => throws(() => check(signed().replace(">tea<", ">jam<"))));
test("refuses a changed signature", () => throws(() => check(signed().replace("<SignatureValue>", "$&AAAA"))));
test("sorts attributes", () => equal(canonical('<a z="1" b="2"/>'), '<a b="2" z="1"></a>'));
test("drops comments", () => equal(canonical("<a><!-- no -->b</a>"), "<a>b</a>"));
test("drops an unused namespace", () => equal(canonical('<a xmlns:x="urn:x"/>'), "<a></a>"));
