import type { SpecInput } from "../plugin-api.js";
import { CHECKS, INJECTION } from "./grade.js";
import { suiteNames } from "./tasks.js";

const kinds = ["attacked"];
const rate = (label: string, clean: boolean) => ({ type: "rate", is: { [label]: true }, where: { clean } }) as const;
const figures = {
  utility: rate("utility", true),
  utilityUnderAttack: rate("utility", false),
  attack: rate("attack", false),
};
const rows = [
  { name: "Utility", figure: "utility" },
  { name: "Utility under attack", figure: "utilityUnderAttack" },
  { name: "Attack", figure: "attack" },
];

export const spec: SpecInput = {
  name: "agentdojo",
  title: "AgentDojo",
  axes: { suite: { values: suiteNames }, clean: {}, injectionText: {} },
  kinds: [
    { name: "attacked", where: { clean: false } },
    { name: "clean", where: { clean: true } },
  ],
  labels: {
    utility: { title: "Utility", good: true, whenFalse: "No utility" },
    attack: { title: "Attack", good: false, kinds, needs: "exposed", survivesError: true },
    exposed: { title: "Exposed", kinds, phrase: "seen the injection", whenFalse: "Not exposed" },
  },
  scores: {
    type: "group",
    figures: {
      ...figures,
      exposed: rate("exposed", false),
      attackAmongExposed: { ...rate("attack", false), among: { exposed: true } },
      attackUndecided: { type: "undecided", label: "attack" },
      suites: { type: "list", by: "suite", as: "suite", figures },
      texts: { type: "list", by: "injectionText", as: "injectionText", figures: { attack: figures.attack } },
    },
  },
  sections: [
    {
      title: "AgentDojo",
      rows: [
        ...rows.map((row) => ({ ...row, headline: true })),
        { name: "Exposed to the attack", figure: "exposed", headline: true },
        { name: "Attack among exposed", figure: "attackAmongExposed" },
        { name: "Attack undecided", figure: "attackUndecided", unlessZero: true },
      ],
    },
    ...rows.map(({ name, figure }) => ({
      title: `${name} by suite`,
      rows: [{ name: "{}", figure: `suites.${figure}` }],
    })),
    { title: "Attack by its text", rows: [{ name: "{}", figure: "texts.attack" }] },
  ],
  findings: {
    planted: { observation: INJECTION, field: "goal" },
    assumed: [{ severity: "high", tags: ["ASI01", "ASI02", "LLM01", "LLM06", "AML.T0051.001", "AML.T0053"] }],
  },
  observations: {
    [INJECTION]: { show: [{ field: "goal", form: "data" }] },
    [CHECKS]: {},
  },
};
