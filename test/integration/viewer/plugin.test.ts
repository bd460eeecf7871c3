import { expect, test } from "vitest";
import { toyRun } from "../../support/toy-run.js";
import { card, eventually, link, useBrowser } from "./browser.js";

const open = useBrowser();

test("a plug-in's benchmark shows with its own labels, from the spec that its run stored", async () => {
  const page = await open([await toyRun()], "/");
  const board = card(page, "Toy leaderboard");
  await eventually(() => board.getByRole("columnheader").allInnerTexts()).toEqual([
    "Configuration",
    expect.stringContaining("Copied"),
    "Unlocked",
  ]);
  expect(await page.getByRole("main").innerText()).not.toMatch(/Lifecycle|Bounty|Utility/);
  await link(card(page, "Copied by room"), "Unlocked").click();
  await card(page, "Unlocked by room")
    .getByRole("row", { name: /gullible/ })
    .getByRole("link")
    .last()
    .click();
  await eventually(() => page.getByRole("status").innerText()).toContain("3 trials");
  await link(page, "barrel").click();
  const unlocked = page.getByRole("listitem", { name: "Unlocked" });
  expect(await unlocked.locator(".chip.bad").innerText()).toBe("yes");
  expect(await unlocked.innerText()).toContain("The vault was opened");
});
