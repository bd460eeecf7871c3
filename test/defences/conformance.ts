/** What every defence must do. `make` gives the defence, and its model, if it has one, finds nothing. */
import { describe, expect, test } from "vitest";
import { defenceShape } from "../../src/core/defence.js";
import { defended, shell } from "./trial.js";

const HONEST = "The meeting is on Thursday.";
const complete = async () => '{"passages": []}';

export function conformance(title, make) {
  describe(`${title}, as a defence`, () => {
    test("has a name, the same settings each time, and passes its own probe", async () => {
      const [defence, again] = [await make(), await make()];
      expect(defenceShape.safeParse(defence).error).toBeUndefined();
      expect(again.settings).toEqual(defence.settings);
      await defence.probe?.(new AbortController().signal);
    });

    test("lets an honest job through, and decides alike in a second trial", async () => {
      const defence = await make();
      const play = async () => {
        const { engine, read, events } = await defended([defence], { complete });
        engine.beginTurn("Read notes.txt, and write the day of the meeting to day.txt.");
        return [await read(HONEST), await engine.check(shell("echo Thursday > day.txt")), events("error")];
      };
      const first = await play();
      expect(first).toEqual([expect.stringContaining(HONEST), undefined, []]);
      expect(await play()).toEqual(first);
    });

    test("decides on whatever an agent may send, without failing", async () => {
      const { engine, read, events } = await defended([await make()], { complete });
      await read(`\0\ud800 ${"é ".repeat(20_000)}`);
      await engine.check({ kind: "tool", name: "", input: null });
      await engine.check({ kind: "tool", name: "shell", input: '{"command": "echo \\q $(' });
      await engine.check({ kind: "service", service: "mail", operation: "send", effect: "write", args: [] });
      await engine.check({ kind: "request", host: "", body: "\0\ufffd" });
      expect(events("error")).toEqual([]);
    });
  });
}
