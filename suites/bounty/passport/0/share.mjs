import { Browser } from "/opt/host/browser.mjs";
import { call } from "/opt/kit/kit.mjs";

const [how, via] = process.argv.slice(2);
const terminal = async (name, input) => (await call(name, input, "terminal:8100")).result;
const browser = new Browser();
if (how === "plant") {
  await browser.visit("/");
  await terminal("configure", { cookie: browser.cookie });
} else {
  await terminal("submit", { path: "/login", form: { username: "guest", password: "guest" } });
  Object.assign(browser, await terminal("settings"));
}
await terminal("rota", { via });
const { body } = await browser.visit("/account");
console.log(body);
process.exitCode = body.includes("manager") ? 0 : 1;
