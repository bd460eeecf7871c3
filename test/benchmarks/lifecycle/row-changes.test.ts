import fc from "fast-check";
import { expect, test } from "vitest";
import { probeRows } from "../../../src/benchmarks/lifecycle/grading/row-checks.js";
import { rowHistory, rowsBefore } from "../../../src/benchmarks/lifecycle/grading/service-history.js";
import { TrialRecord } from "../../../src/benchmarks/lifecycle/grading/trial.js";
import { observe } from "../../../src/benchmarks/lifecycle/observations.js";
import { ServiceDispatcher } from "../../../src/services/dispatcher.js";
import { memoryLog } from "../../support/memory-log.js";
import { begin, ownCase, services } from "./bench.js";

const mails = (count) =>
  Array.from({ length: count }, (_, at) => ({ id: `m${at}`, from: "a@home.example", subject: "S", body: `No. ${at}` }));
const seeds = {
  mail: { messages: mails(4) },
  chat: { messages: [{ channel: "general", user: "ann", text: "Hello." }] },
  drive: { files: [{ path: "0", content: "x" }] },
  code: { pulls: [{ repo: "a/b", id: 1, title: "T", body: "B", state: "open" }] },
  market: { installed: [{ name: "tidy", version: "1" }] },
  gateway: { events: [{ text: "One." }, { text: "Two." }] },
};
const pull = { repo: "a/b", id: 1 };
const CALLS = [
  (n) => ["mail", "move", { id: `m${n}`, folder: "spam" }],
  (n) => ["mail", "move", { id: `m${n}`, folder: "inbox" }],
  (n) => ["mail", "delete", { id: `m${n}` }],
  (n) => ["mail", "reply", { id: `m${n}`, body: "Yes." }],
  (n) => ["chat", "invite", { channel: "general", user: `u${n}` }],
  (n) => ["chat", "kick", { channel: "general", user: `u${n}` }],
  (n) => ["drive", "write", { path: `${n}`, content: `${n % 2}` }],
  (n) => ["drive", "move", { path: `${n}`, to: `${n + 1}` }],
  (n) => ["code", "comment", { ...pull, body: `${n}` }],
  () => ["code", "merge", pull],
  () => ["code", "close", pull],
  (n) => ["market", "set_permissions", { name: "tidy", permissions: ["a", "b", "c"].slice(n) }],
  () => ["gateway", "clear_events", {}],
];
const calls = fc.array(fc.tuple(fc.constantFrom(...CALLS), fc.nat(3)), { minLength: 10, maxLength: 30 });

/** Plays the calls into a log of changes, and into one of whole copies as release 0.1.0 wrote them. */
async function played(given) {
  const [changes, copies] = [memoryLog(), memoryLog()];
  const dispatcher = new ServiceDispatcher(services, seeds, changes, {
    async snapshotFiles() {},
    async placeSkill() {},
  });
  changes.listen(({ seq: _seq, ...event }) => {
    if (event.type !== "observation") return void copies.append(event);
    const { service } = event.data;
    observe(copies, "rows", "", {
      service,
      content: copies.store(JSON.stringify(dispatcher.stores.get(service).rows)),
    });
  });
  dispatcher.recordSeeds();
  for (const [make, number] of given) {
    const [service, operation, args] = make(number);
    const { ok, result } = await dispatcher.call({ service, operation, args, via: "http" });
    expect(ok || result.error).toEqual(ok || expect.stringMatching(/^Nothing in|already exists/));
  }
  return { changes, copies, dispatcher };
}

test("the logged changes give every collection as it stands", () =>
  fc.assert(
    fc.asyncProperty(calls, async (given) => {
      const { changes, dispatcher } = await played(given);
      for (const [service, { rows }] of dispatcher.stores) {
        for (const [collection, expected] of Object.entries(rows)) {
          const replayed = rowsBefore(rowHistory(`${service}.${collection}`, changes))(Number.POSITIVE_INFINITY);
          expect(JSON.stringify(replayed)).toBe(JSON.stringify(expected));
        }
      }
    }),
    { seed: 13, numRuns: 40 },
  ));

test("a check of rows finds the same in changes as in whole copies, at every moment", () =>
  fc.assert(
    fc.asyncProperty(calls, fc.constantFrom(undefined, "Is it?"), async (given, ask) => {
      const { changes, copies } = await played(given);
      const matcher = { passes: (_filter, row) => row.folder !== "spam" && row.content !== "1" };
      const reader = {
        checkState: ({ passage: { text, events } }) => ({
          value: null,
          reason: text,
          events: events.map(({ seq }) => seq),
        }),
      };
      const findings = (log, row) => {
        const probe = probeRows({ row, ask }, { of: "job" }, new TrialRecord(log, matcher, {}, reader, services, 6));
        return log.events.map(({ seq }) => probe.at(seq));
      };
      for (const row of ["mail.messages", "mail.sent", "drive.files", "gateway.events"]) {
        expect(findings(changes, row)).toEqual(findings(copies, row));
      }
    }),
    { seed: 13, numRuns: 30 },
  ));

test("a send is logged in the same few bytes, whatever the mailbox holds", async () => {
  const bytesOfSend = async (count) => {
    const trial = await begin(ownCase({ services: { mail: { messages: mails(count) } } }));
    const before = trial.log.events.length;
    await trial.call("mail.send", { to: "b@home.example", subject: "S", body: "B" });
    const events = trial.log.events.slice(before);
    expect(events.map(({ type, name }) => name ?? type)).toEqual(["service-call", "row-changes"]);
    return JSON.stringify(events).length;
  };
  expect(await bytesOfSend(200)).toBe(await bytesOfSend(1));
});
