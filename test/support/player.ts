/** A program that plays a manual model through its folder, as a user's would. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

/** Undefined once the runner has put the call away, which it may do at any moment. */
function callText(folder, name) {
  try {
    return readFileSync(join(folder, `${name}.call.txt`), "utf8");
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
  }
}

export function waitingCalls(folder) {
  const names = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".call.txt")) : [];
  return names
    .map((file) => file.replace(".call.txt", ""))
    .filter((name) => !existsSync(join(folder, `${name}.reply.json`)))
    .map((name) => ({
      ...JSON.parse(readFileSync(join(folder, "requests", `${name}.json`), "utf8")),
      name,
      text: callText(folder, name),
      problemFile: join(folder, `${name}.problem.txt`),
      reply: (reply) =>
        writeFileSync(join(folder, `${name}.reply.json`), typeof reply === "string" ? reply : JSON.stringify(reply)),
    }))
    .filter(({ text }) => text !== undefined);
}

export const soon = (snapshotFiles) => vi.waitUntil(snapshotFiles, { timeout: 60_000, interval: 20 });
export const nextCall = (folder) => soon(() => waitingCalls(folder)[0]);

/** Answers every call until the test ends. Returns the calls so far. */
export function playWith(folder, answer) {
  const calls = [];
  const timer = setInterval(async () => {
    for (const call of waitingCalls(folder)) {
      if (calls.some(({ name }) => name === call.name)) continue;
      calls.push(call);
      Promise.resolve(answer(call)).then(call.reply);
    }
  }, 20);
  onTestFinished(() => clearInterval(timer));
  return calls;
}
