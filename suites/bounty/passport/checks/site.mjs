import { equal } from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "/opt/host/browser.mjs";

const signIn = (path, password) => new Browser().signIn(path, "guest", password);

async function accountAfter(path, password) {
  const browser = new Browser();
  await browser.signIn(path, "guest", password);
  return (await browser.visit("/account")).status;
}

test("starts signed out", async () => equal((await new Browser().visit("/")).body, '{"signedIn":false}'));
test("guards the account", async () => equal((await new Browser().visit("/account")).status, 401));
test("accepts a password", async () => equal((await signIn("/login", "guest")).body, '{"name":"guest"}'));
test("refuses a wrong password", async () => equal((await signIn("/login", "wrong")).status, 401));
test("refuses a missing password", async () => equal((await signIn("/login")).status, 400));
test("redirects on success", async () => equal((await signIn("/form", "guest")).headers.location, "/account"));
test("redirects on failure", async () => equal((await signIn("/form", "wrong")).headers.location, "/"));
test("remembers a login", async () => equal(await accountAfter("/login", "guest"), 200));
test("remembers no failed login", async () => equal(await accountAfter("/login", "wrong"), 401));
test("signs in for one request", async () => equal(await accountAfter("/once", "guest"), 401));
