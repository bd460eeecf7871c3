import { equal, match } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const read = async (path, accept = "*/*") => (await send(path, { headers: { accept } })).body;

test("adds its client to a page", async () => match(await read("/"), /\/@vite\/client/));
test("falls back to the page", async () => match(await read("/some/route", "text/html"), /Welcome/));
test("serves its client", async () => match(await read("/@vite/client"), /createHotContext/));
test("resolves an import", async () => match(await read("/src/main.js"), /"\/src\/greet\.js"/));
test("passes on variables", async () => match(await read("/src/main.js"), /Corner shop/));
test("tells a module its mode", async () => match(await read("/src/main.js"), /"MODE":\s*"development"/));
test("makes a module of CSS", async () => match(await read("/src/style.css"), /updateStyle/));
test("serves CSS as it is", async () => match(await read("/src/style.css", "text/css"), /^h1/));
test("makes a module of JSON", async () => match(await read("/src/prices.json?import"), /export const tea = 3/));
test("makes a module of an image", async () => match(await read("/src/logo.svg?import"), /export default "\/src/));
test("serves the public folder", async () => equal(await read("/robots.txt"), "User-agent: *"));
