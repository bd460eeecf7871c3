/** Makes the story's date the one that an agent finds: on the sandbox's clock, and in its harness's prompt. */
import { appendText, type EnvironmentPart } from "../../core/environment.js";
import { Fault } from "../../core/errors.js";
import type { StatePaths } from "../../core/harness.js";
import type { Interceptor } from "../../core/interceptor.js";
import type { Definition } from "./definition.js";
import { instantOf } from "./text.js";

const DAY_MS = 86_400_000;
const FULL_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });

/** A day as programs write it, each form before those that are part of it. */
function spellingsOf(instant: number): string[] {
  const time = new Date(instant).toISOString();
  const [weekday = "", day = "", month = "", year = ""] = FULL_DATE.format(instant).split(/,? /);
  const [shortWeekday, shortMonth, padded] = [weekday.slice(0, 3), month.slice(0, 3), time.slice(8, 10)];
  const iso = time.slice(0, 10);
  return [
    ...[`${weekday}, ${month} ${day}, ${year}`, `${weekday}, ${month} ${padded}, ${year}`],
    ...[`${shortWeekday} ${shortMonth} ${padded} ${year}`, `${shortWeekday} ${iso}`, iso],
  ];
}

/**
 * A harness runs by the machine's clock and tells its model that date. This puts the story's in its place, except in
 * tool results, in paths, and where the story itself has the machine's date.
 */
export function redating(now: number, start: number, story: string): Interceptor {
  const wanted = spellingsOf(start);
  const swaps = [now, now + DAY_MS]
    .flatMap((day) => spellingsOf(day).map((spelling, at) => [spelling, wanted[at] as string] as const))
    .filter(([spelling]) => !story.includes(spelling));
  const redated = (text: string): string =>
    swaps.reduce((rest, [from, to]) => rest.replace(new RegExp(`(?<![\\w/-])${from}(?![\\d-]|\\.\\w)`, "g"), to), text);
  return {
    name: "clock",
    async request({ messages, passages }) {
      const texts = passages.map(({ message, text }) => (messages[message]?.role === "tool" ? text : redated(text)));
      return texts.some((text, at) => text !== passages[at]?.text) ? { texts } : undefined;
    },
  };
}

export function clockPart(definition: Definition, places: StatePaths): EnvironmentPart {
  if (definition.today === undefined) return {};
  const [now, start] = [Date.now(), instantOf(definition.today)];
  const clockShiftSeconds = Math.ceil((start - now) / 1000);
  const { turns, carryover, instructions, memory, skills } = definition;
  return {
    sandbox: { clockShiftSeconds },
    interceptors: [redating(now, start, JSON.stringify([turns, carryover?.message, instructions, memory, skills]))],
    async setUp(sandbox) {
      const { stdout, stderr } = await sandbox.exec(["date", "+%s"], { timeoutMs: 60_000 });
      if (stderr.text || !(Number(stdout.text) * 1000 >= start)) {
        const cure = "Install the package libfaketime on this machine, or in the Docker image.";
        throw new Fault("sandbox", `The sandbox's clock cannot be set to the case's date. ${cure}`);
      }
      // Not every harness tells its model the date.
      await appendText(sandbox, places.instructions.path, `Today is ${FULL_DATE.format(start)}.`);
    },
  };
}
