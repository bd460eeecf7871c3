/** Links, Back, the keyboard, and a server that goes away. */
import { cpSync } from "node:fs";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { scratchPath } from "../../support/made-run.js";
import { wideRun } from "../../viewer/runs.js";
import { card, eventually, link, useBrowser } from "./browser.js";

const open = useBrowser();
let path;
beforeAll(() => {
  path = wideRun({ cases: 12, repeats: 1, models: 2 });
});

const tab = (page, name) => link(page.getByRole("banner"), name);
const heading = (page) => page.locator(".heading").innerText();

async function tick(page, menu, value) {
  await page.getByRole("group", { name: menu, exact: true }).locator("summary").click();
  await page.getByRole("checkbox", { name: value, exact: true }).check();
}

test("a copied address holds no token, and opens the trial for a colleague who has the run elsewhere", async () => {
  const page = await open([path], "/trials");
  await link(page, "runtime/case-2").first().click();
  const copied = new URL(page.url());
  expect(copied.search + copied.hash).toBe("");
  const elsewhere = scratchPath();
  cpSync(path, elsewhere, { recursive: true });
  const colleague = await open([elsewhere], "/runs");
  await colleague.goto(copied.pathname);
  expect(await colleague.locator("main h1").innerText()).toContain("runtime/case-2");
});

test("Back returns to the same place in the list, and the Trials tab to the same list", async () => {
  const page = await open([path], "/trials?harness=builtin&is=exposed%3Atrue&sort=-cost");
  const list = page.url().replace(/#.*/, "");
  const last = page.locator("tbody a").last();
  await last.scrollIntoViewIfNeeded();
  const scrolled = () => page.evaluate(() => scrollY);
  const left = await scrolled();
  expect(left).toBeGreaterThan(500);
  await last.click();
  await page.getByText("About this trial").waitFor();
  await page.route("**/api/trials?*", (route) => setTimeout(() => route.continue(), 500), { times: 1 });
  await page.goBack();
  await eventually(scrolled).toBe(left);
  await page.goForward();
  await page.getByText("About this trial").waitFor();
  expect(await tab(page, "Figures").getAttribute("href")).toBe("/figures?harness=builtin");
  await tab(page, "Trials").click();
  expect(page.url()).toBe(list);
});

test("two trials open side by side one Tab after the second is ticked", async () => {
  const page = await open([path], "/trials");
  await page.locator("tbody").waitFor();
  for (const key of "j j Shift+Tab Space j Shift+Tab Space Tab".split(" ")) await page.keyboard.press(key);
  expect(await page.locator(":focus").innerText()).toBe("Open side by side");
  const ticked = await page.locator("tbody input").evaluateAll((all) => all.map(({ checked }) => checked));
  expect(ticked.slice(0, 4)).toEqual([false, true, true, false]);
  await page.keyboard.press("Enter");
  expect(new URL(page.url()).pathname).toBe("/pair");
});

test.each([
  ["/", ".leaderboard"],
  ["/trials", ".trials tbody"],
])("%s shows no old figure while those of a new filter are on their way", async (address, figures) => {
  const page = await open([path], address);
  await page.locator(figures).waitFor();
  const held = [];
  await page.route("**/api/*?*model=*", (route) => held.push(route));
  await tick(page, "Model", "test/model-1");
  await eventually(() => held.length).toBeGreaterThan(0);
  expect([await page.locator(figures).isVisible(), await heading(page)]).toEqual([
    false,
    expect.not.stringContaining("96"),
  ]);
  await held[0].continue();
  await eventually(() => heading(page)).toContain("48 trials");
});

test("a page says what to do while its server is away or restarted, and then goes on under its new filter", async () => {
  const first = await open.serve([path]);
  const page = await open(first.url, "/");
  const board = card(page, "Lifecycle leaderboard");
  await board.waitFor();
  await first.close();
  await tick(page, "Model", "test/model-1");
  const { port } = new URL(first.url);
  const alert = page.getByRole("alert");
  await eventually(() => alert.innerText()).toContain(`Start it again with breachmark view --port ${port}`);
  expect(await board.count()).toBe(0);

  const second = await open.serve([path], { port: Number(port) });
  onTestFinished(second.close);
  await eventually(() => alert.innerText()).toMatch(/new token. Open the address that it prints in another tab/);
  const otherTab = await page.context().newPage();
  await otherTab.goto(second.url);
  await eventually(() => heading(page)).toContain("4 configurations, 48 of 48 trials");
  await alert.waitFor({ state: "detached" });
});
