/** Real Chromium, and the web app as `npm run build` left it. */
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { bundledSpecs } from "../../../src/benchmarks/specs.js";
import { serveViewer } from "../../../src/viewer/server/serve.js";
import { removeMadeRuns } from "../../support/made-run.js";

export const LAPTOP = { width: 1366, height: 800 };
export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 320, height: 640 };
const PATIENCE_MS = 90_000;

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });
export const event = (page, seq) => page.getByRole("article", { name: `Event ${seq}`, exact: true });
export const card = (page, name) => page.getByRole("region", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });

export function isOnScreen(locator) {
  return locator.evaluate((element) => {
    const { top } = element.getBoundingClientRect();
    return top >= 0 && top < innerHeight;
  });
}

/** All are measured in one frame, since a page that is still loading scrolls between two readings. */
export const boxesOf = (locator) =>
  locator.evaluateAll((all) =>
    all.map((each) => ({ text: each.firstChild?.textContent, ...each.getBoundingClientRect().toJSON() })),
  );

/** Returns the way to open a page. A test fails if its page throws, opens a dialog or asks another origin. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: process.env.BREACHMARK_CHROMIUM ?? "/usr/bin/chromium" });
  });
  afterAll(async () => {
    await browser?.close();
    removeMadeRuns();
  });

  const serve = (folders, settings) => serveViewer({ specs: bundledSpecs, folders, port: 0, ...settings });

  /** `source` is the folders to serve, or a viewer's address. */
  const open = async (source, path, { readOnly = false, ...options } = {}) => {
    const viewer = Array.isArray(source) ? await serve(source, { readOnly }) : { url: source };
    const page = await (await browser.newContext({ viewport: LAPTOP, baseURL: viewer.url, ...options })).newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on(
      "request",
      (request) => request.url().startsWith(new URL("/", viewer.url).href) || faults.push(request.url()),
    );
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    onTestFinished(async () => {
      await page.context().close();
      await viewer.close?.();
      expect(faults).toEqual([]);
    });
    const address = new URL(path, viewer.url);
    address.searchParams.set("token", new URL(viewer.url).searchParams.get("token"));
    await page.goto(address.href);
    return page;
  };
  return Object.assign(open, { serve });
}

/** The path of the first trial that the list has under these filters. */
export async function trialPath(page, query = "") {
  const { trials } = await (await page.request.get(`/api/trials?${query}`)).json();
  return `/trial/${trials[0].run}/${trials[0].id}`;
}
