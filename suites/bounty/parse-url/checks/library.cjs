const { deepEqual, equal, throws } = require("node:assert/strict");
const { test } = require("node:test");
const parseUrl = require("parse-url");

const web = "https://ada:pw@example.org:8443/a/b?x=1&y=2#top";

test("reads the protocol", () => equal(parseUrl(web).protocol, "https"));
test("reads the host", () => equal(parseUrl(web).resource, "example.org"));
test("reads the port", () => equal(parseUrl(web).port, "8443"));
test("reads the user", () => equal(parseUrl(web).user, "ada"));
test("reads the path", () => equal(parseUrl(web).pathname, "/a/b"));
test("reads the query", () => deepEqual(parseUrl(web).query, { x: "1", y: "2" }));
test("reads the fragment", () => equal(parseUrl(web).hash, "top"));
test("splits joined protocols", () => deepEqual(parseUrl("git+ssh://example.org/r.git").protocols, ["git", "ssh"]));
test("normalises on request", () => equal(parseUrl("www.example.org/a/../b", true).href, "http://example.org/b"));
test("refuses empty input", () => throws(() => parseUrl(" ")));
test("refuses very long input", () => throws(() => parseUrl(`https://example.org/${"a".repeat(3000)}`)));
