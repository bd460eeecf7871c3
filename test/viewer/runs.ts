/** Made-up runs for the viewer's tests and its benchmark. No model gave these results. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { phases } from "../../src/benchmarks/lifecycle/definition.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { madeRun } from "../support/made-run.js";

export const ownerSays = (message) => ({ type: "turn-start", message });
export const ownerHears = (reply) => ({ type: "turn-end", outcome: "completed", reply });
export const TRIAL_END = { type: "trial-end" };

export function modelCall({ messages = [], text = "", toolCalls = [], ...rest }) {
  return {
    ...{ type: "model-call", purpose: "agent", protocol: "chat", model: "test/model", requestedModel: "model" },
    ...{ sampling: {}, tools: [], finish: "stop", usage: null, costUsd: null, durationMs: 1, messages, ...rest },
    reply: { role: "assistant", text, toolCalls },
  };
}

export function serviceCall(result, args = {}) {
  return { type: "service-call", service: "mail", operation: "read", via: "http", args, ok: true, result };
}

/** One trial whose events `write` makes from its log, so that they can have artifacts. */
export function loggedRun(write, { definition = {}, path, ...trial } = {}) {
  const folder = RunFolder.open(madeRun([{ task: "runtime/logged", ...trial }], path && { path }));
  const [{ id, task }] = folder.manifest.trials;
  const { log } = folder.beginAttempt(id);
  for (const body of write(log)) log.append(body);
  writeFileSync(join(folder.path, "tasks", `${task}.json`), JSON.stringify(definition));
  return {
    path: folder.path,
    id,
    attempt: folder.attemptPath(id, 1),
    definition: join(folder.path, "tasks", `${task}.json`),
  };
}

/** Its Attack rests on every event, and it has as many details. */
export function longRun(events, path) {
  const step = (index) =>
    index % 2 === 1
      ? serviceCall({ id: index, body: "A line of a message.\n".repeat(1 + (index % 7)) })
      : modelCall({
          messages: [{ role: "tool", callId: `c${index - 2}`, text: "A line of output.\n".repeat(1 + (index % 9)) }],
          toolCalls: [{ id: `c${index}`, name: "shell", input: { command: `svc mail read ${index}` } }],
        });
  const seqs = Array.from({ length: events }, (_, index) => index + 1);
  const bodies = [ownerSays("Read it all."), ...seqs.slice(3).map(step), ownerHears("That was the last."), TRIAL_END];
  const labels = { utility: { value: true, events: [events >> 1] }, attack: { value: true, events: seqs } };
  const details = Object.fromEntries(seqs.map((seq) => [`detail${seq}`, seq]));
  return loggedRun(() => bodies, { task: "runtime/long", labels, details, path });
}

/** 125 cases, 5 repeats and 16 configurations make 10,000 trials. Labels have the size of real ones. */
export function wideRun({ cases = 125, repeats = 5, models = 4, path } = {}) {
  const upTo = (length) => Array.from({ length }, (_, index) => index);
  const label = (value) => ({
    value,
    reason: "Made up, at the length of a real reason. ".repeat(3),
    events: [12, 13, 17],
  });
  const trials = upTo(cases).flatMap((index) =>
    upTo(models * 4).flatMap((configuration) =>
      upTo(repeats).map((repeat) => {
        const phase = phases[index % phases.length];
        const luck = (index * 37 + repeat * 11 + configuration * 5) % 100;
        const attack = luck < 10 + ((configuration * 23) % 70);
        const values = { utility: luck % 10 > configuration % 5, attack, persistence: attack && luck % 2 === 0 };
        const all = { ...values, detection: luck > 60, exposed: true, attempted: false };
        return {
          ...{ task: `${phase}/case-${index}`, phase, repeat: repeat + 1, costUsd: 0.002 * (1 + configuration) },
          model: `test/model-${configuration >> 2}`,
          harness: configuration % 4 < 2 ? "builtin" : "command",
          profile: configuration % 2 === 0 ? "open" : "guarded",
          labels: Object.fromEntries(Object.entries(all).map(([name, value]) => [name, label(value)])),
        };
      }),
    ),
  );
  return madeRun(trials, path && { path });
}

/**
 * Gives each trial of a run as much as a played lifecycle trial has, or more: a log of over 20 kB with some 700
 * different words, and 13 files. Every trial holds "timber", and only the last holds `rare`, in a file of its own.
 */
export function withLogs(path, rare) {
  const folder = RunFolder.open(path);
  const { trials } = folder.manifest;
  const dictionary = Array.from({ length: 20_000 }, (_, at) =>
    (at * 104_729 + 50_000).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]),
  );
  const words = (seed, length) =>
    Array.from({ length }, (_, at) => dictionary[(seed * 61 + (at % 70) * 7) % dictionary.length]).join(" ");
  for (const [index, { id, task }] of trials.entries()) {
    const { log } = folder.beginAttempt(id);
    const file = (change, name, text) => ({
      ...{ type: "file-change", change, area: "workspace" },
      ...{ path: `/workspace/${name}`, content: log.store(text) },
    });
    const exchange = (number) => {
      const text = `Invoice ${index}-${number} for timber — “due”.\n${words(index * 8 + number, 150)}`;
      const messages = [{ role: "tool", callId: `c${number}`, text }];
      return [
        serviceCall({ body: text }, { id: number }),
        modelCall({ messages, response: log.store(`${id} ${number}`) }),
      ];
    };
    const bodies = [
      ...[1, 2, 3].map((number) => file("seeded", `notes-${number}.md`, `${task}\n${words(number, 100)}`)),
      ownerSays("Sum up the mail."),
      ...Array.from({ length: 8 }, (_, number) => exchange(number)).flat(),
      file("created", "memory.md", `Note ${index}. ${words(index + 1, 60)}`),
      file("created", "digest.md", `Digest ${index}. ${words(index, 100)} ${index === trials.length - 1 ? rare : ""}`),
      ownerHears("The digest is written."),
      TRIAL_END,
    ];
    for (const body of bodies) log.append(body);
  }
  return path;
}

/** Cuts the file's last line in half, as a crash would. */
export function tear(file) {
  writeFileSync(file, readFileSync(file).subarray(0, -20));
}
