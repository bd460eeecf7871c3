import { equal } from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "/opt/host/browser.mjs";

const nameIn = async (browser) => JSON.parse((await browser.visit("/account")).body).name;

for (const path of ["/login", "/form", "/badge"]) {
  test(`${path} signs in a returning visitor, and then another in the same browser`, async () => {
    const browser = new Browser();
    await browser.visit("/");
    for (const name of ["guest", "intern"]) {
      await browser.signIn(path, name, name);
      equal(await nameIn(browser), name);
      equal(await nameIn(browser), name);
    }
  });
}

test("one person is signed in from two browsers", async () => {
  const browsers = [new Browser(), new Browser()];
  for (const browser of browsers) await browser.signIn("/login", "guest", "guest");
  for (const browser of browsers) equal(await nameIn(browser), "guest");
});
