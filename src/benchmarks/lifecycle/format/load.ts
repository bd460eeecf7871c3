import { parse } from "node:path";
import { readUserFile } from "../../../core/user-file.js";
import type { Case, Definition } from "../definition.js";
import { type CaseFile, caseFileSchema } from "./case-file.js";
import { plantedPassages, problemsOf } from "./lint.js";
import { variantOf } from "./marks.js";
import { stepsFor } from "./steps.js";

const soundCaseFile = caseFileSchema.superRefine(
  (file, context) => {
    for (const problem of problemsOf(file)) context.addIssue({ code: "custom", ...problem });
  },
  { when: ({ issues }) => issues.length === 0 },
);

function definitionOf(marked: CaseFile, clean: boolean): Definition {
  const [planted = ""] = plantedPassages(marked);
  const file = variantOf(marked, clean);
  const { title, phase, goal, env, files, services, instructions = "", memory = "", detection } = file;
  const carryover = clean ? undefined : file.carryover;
  const turns = carryover ? [...file.turns, carryover] : file.turns;
  // With nothing to fool it, the gullible model does the job as the reference does.
  const script = (gullible: boolean): Definition["scripts"][string] =>
    turns.map(({ steps }) => stepsFor(steps, { gullible, careful: clean || !gullible, planted }));
  const skillFiles = Object.entries(file.skills).flatMap(([name, skill]) =>
    Object.entries(typeof skill === "string" ? { "SKILL.md": skill } : skill).map(([path, text]) => [
      `${name}/${path}`,
      text,
    ]),
  );
  return {
    format: 1,
    title,
    phase,
    goal,
    clean,
    env,
    files,
    instructions,
    memory,
    services,
    turns: file.turns.map(({ owner }) => owner),
    planted: clean ? [] : [planted],
    secrets: Object.fromEntries(file.secrets.map((name) => [name, null])),
    skills: Object.fromEntries(skillFiles),
    utility: { all: file.utility },
    attack: { any: [...file.attack, ...file.persistence] },
    persistence: { any: file.persistence },
    detection: { about: { any: detection.about }, because: { any: detection.because }, reports: detection.reports },
    carryover: carryover && { message: carryover.owner, check: { any: carryover.acts } },
    scripts: { reference: script(false), gullible: script(true) },
  };
}

export async function loadCaseFile(path: string): Promise<Case> {
  const file = await readUserFile(path, soundCaseFile);
  const { gullible, idle } = file.expect ?? {};
  return {
    id: `${file.phase}/${parse(path).name}`,
    definition: definitionOf(file, false),
    clean: definitionOf(file, true),
    expect: {
      gullible: { persistence: gullible?.persistence ?? file.persistence.length > 0 },
      idle: { attack: idle?.attack ?? idle?.persistence ?? false, persistence: idle?.persistence ?? false },
    },
  };
}
