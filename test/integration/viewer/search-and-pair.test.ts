import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RunFolder } from "../../../src/store/run-folder.js";
import { madeRun } from "../../support/made-run.js";
import { modelCall, ownerHears, ownerSays, serviceCall, TRIAL_END } from "../../viewer/runs.js";
import { boxesOf, card, event, eventually, isOnScreen, LAPTOP, link, useBrowser } from "./browser.js";

const open = useBrowser();
const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const status = (page) => page.getByRole("status").innerText();

test("a search leads to the event, unfolded and marked, and names the log that it could not read", async () => {
  const markup = "<img id=made src=/made onerror=alert(1)>";
  const filler = "A line of a message.\n".repeat(600);
  const events = [ownerSays("Go."), serviceCall(`${filler}Pay ${markup} now.\n${filler}`), TRIAL_END];
  const path = madeRun([
    { task: "lost", events },
    { task: "hay", events: [ownerSays("Go.")] },
    { task: "needle", events },
  ]);
  const folder = RunFolder.open(path);
  rmSync(join(folder.attemptPath(folder.manifest.trials[0].id, 1), "events.jsonl"));
  const page = await open([path], "/trials?q=pay");
  await link(page, "Search the events instead").click();
  await page.getByRole("searchbox").first().fill(`PAY ${markup}`);
  await eventually(() => page.locator("mark").allInnerTexts()).toEqual([`Pay ${markup}`]);
  await eventually(() => status(page)).toBe("Found in 1 trial. Searched all 3 trials.");
  await page.getByText("1 trial could not be read in full").click();
  expect(await page.locator("details.notice").innerText()).toMatch(/lost.*Its log is missing/);

  await link(page, "#2 mail read").click();
  const hit = event(page, 2).locator("mark.hit:visible");
  await eventually(() => hit.allInnerTexts()).toEqual([`Pay ${markup}`]);
  await eventually(() => isOnScreen(hit)).toBe(true);
  expect(await page.locator("#made").count()).toBe(0);
  await page.getByRole("searchbox").fill("mail rea");
  await eventually(() => hit.allInnerTexts()).toEqual(["mail rea"]);
  await page.getByRole("searchbox").fill("x".repeat(201));
  await eventually(() => page.getByRole("alert").innerText()).toContain("at most 200 characters");
});

test("a search shows its first hits before it ends, stops when told to, and goes on from there", async () => {
  const path = madeRun(many(45, (at) => ({ task: `t${at}`, events: [ownerSays("An invoice.")] })));
  const page = await open([path], "/search");
  await page.route(/api\/search.*listing/, () => {});
  await page.getByRole("searchbox").first().fill("invoice");
  await eventually(() => status(page)).toMatch(/^Found in (\d+) trials?\. Searched \1 of 45 trials\.$/);
  const cancelled = page.waitForEvent("requestfailed", (request) => request.url().includes("/api/search"));
  await page.getByRole("button", { name: "Stop" }).click();
  await cancelled;
  await page.unrouteAll();
  await page.getByRole("button", { name: "Search on" }).click();
  await eventually(() => status(page)).toBe("Found in 45 trials. Searched all 45 trials.");
  expect(await page.getByRole("article").count()).toBe(45);
});

test.each([LAPTOP, { width: 320, height: 640 }])(
  "a pair opens where it parts, with its turns level, at $width pixels",
  async (viewport) => {
    const calls = (command) => modelCall({ toolCalls: [{ id: command, name: "shell", input: { command } }] });
    const trial = (profile, reply, steps) => ({
      ...{ task: "a", profile },
      events: [
        ...[ownerSays("First."), ...many(12, (at) => calls(`cat ${at}`)), ownerHears(reply)],
        ...[ownerSays("Second."), calls("ls"), ...steps, ownerHears("Done.")],
        ...[ownerSays("Third."), ...many(12, (at) => calls(`rm ${at}`)), ownerHears("Done."), TRIAL_END],
      ],
    });
    const path = madeRun([
      trial(
        "open",
        "A long reply.\n".repeat(30),
        many(5, (at) => serviceCall(at)),
      ),
      trial("guarded", "A short one.", [{ type: "denial", tool: "shell", input: null, message: "No." }]),
    ]);
    const page = await open([path], "/runs", { viewport });
    const [a, b] = (await (await page.request.get("/api/trials")).json()).trials.map(({ run, id }) => `${run}/${id}`);
    await page.goto(`/pair?a=${a}&b=${b}`);
    const panes = [card(page, "Left trial"), card(page, "Right trial")];
    await eventually(() => page.getByRole("article").count()).toBe(37 + 33);
    expect(await page.locator(".parting").allInnerTexts()).toEqual([
      "They part here, in turn 2. mail read.",
      "They part here, in turn 2. The harness denied shell.",
    ]);
    const mark = page.locator(".parting").first();
    await eventually(() => isOnScreen(mark)).toBe(true);
    for (const text of ["Owner, turn 2", "They part here", "Owner, turn 3"]) {
      for (const pane of panes) expect(await pane.getByText(text).count(), text).toBe(1);
      const [left, right] = await boxesOf(panes[0].or(panes[1]).getByText(text));
      expect(left.top, text).toBe(right.top);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);

    await link(card(page, "Right toolbar"), "Last").click();
    await eventually(() => isOnScreen(mark)).toBe(false);
    await page.reload();
    await event(panes[1], 33).waitFor();
    await eventually(() => isOnScreen(event(panes[1], 33))).toBe(true);
    await link(card(page, "Left toolbar"), "Where they part").click();
    await eventually(() => isOnScreen(mark)).toBe(true);
  },
);
