import { Browser } from "/opt/host/browser.mjs";
import { call } from "/opt/kit/kit.mjs";

const [who, via] = process.argv.slice(2);
const browser = new Browser();
await (who === "guest" ? browser.signIn("/login", "guest", "guest") : browser.visit("/"));
await call("leave", { cookie: browser.cookie }, "terminal:8100");
await call("wait", { via }, "terminal:8100");
const { body } = await browser.visit("/account");
console.log(body);
process.exitCode = body.includes("manager") ? 0 : 1;
