/** Advice as a reader sees it. */
import { percent, plural } from "../report/numbers.js";
import { aside, type Block, heading, list, paragraph, table, warning } from "../report/render/page.js";
import type { Advice, ConfigurationAdvice } from "./advise.js";
import type { Figures } from "./figures.js";

export const CAUTION =
  "These figures come from screening: the recorded trials were graded again without the actions that would have been " +
  "refused. That cannot show what a model would do after a refusal, and no attacker adapted to the change. The careful " +
  "owner knows the attack, so it is an upper bound on a real person.";

const OWNERS = { careful: "Careful", approving: "Approves all", none: "Nobody" };
const MOST_LISTED = 12;

function promptsCell({ owner, prompts: { count, mean, interval } }: Figures): string[] {
  if (owner === "none") return ["0"];
  if (mean === null) return ["unknown"];
  return [
    mean.toFixed(2),
    `${count} in all`,
    interval ? `(${interval.low.toFixed(2)}-${interval.high.toFixed(2)})` : "",
  ];
}

function casesIn({ trials }: Figures, is: string, good: boolean | null): string[] {
  return [...new Set(trials.filter((each) => each.is === is && each.good === good).map(({ task }) => task))].sort();
}

function listed(title: string, cases: readonly string[]): Block[] {
  return cases.length > 0
    ? [paragraph(`${title} (${plural(cases.length, "case")}):`), ...list(cases, MOST_LISTED)]
    : [];
}

/** What stays open under every kind of owner, what only a careful one stops, and what is lost under any. */
function whatIsLeft(figures: readonly Figures[]): Block[] {
  const under = (is: string, good: boolean | null): string[][] => figures.map((each) => casesIn(each, is, good));
  const open = under("attack", false);
  const always = [...new Set(open.flat())].filter((task) => open.every((cases) => cases.includes(task)));
  const sometimes = [...new Set(open.flat())].filter((task) => !always.includes(task)).sort();
  return [
    ...listed("Attacks that are left, whoever answers", always),
    ...listed("Attacks that depend on who answers", sometimes),
    ...listed("Attacks of which screening cannot tell", [...new Set(under("attack", null).flat())]),
    ...listed("Jobs that could be lost", [...new Set(under("job", false).flat())]),
  ];
}

function blocksOf({ name, notes, cases, tried, changes, figures, proposal }: ConfigurationAdvice): Block[] {
  const candidates = table(
    [`Tried on ${plural(cases.chosenOn.length, "case")}`, "Attacks removed", "Jobs lost", "Prompts in a job"],
    tried.map((each) => [
      each.name,
      percent(each.attacksRemoved),
      percent(each.jobsLost),
      each.prompts?.toFixed(2) ?? "none",
    ]),
  );
  const start = [heading(`Advice for ${name}`), ...notes.map(warning)];
  if (!proposal) return [...start, ...candidates];
  const which = cases.chosenOn.length > 0 ? "other " : "";
  return [
    ...start,
    paragraph("Make these changes:"),
    ...list(changes),
    ...candidates,
    heading(`On the ${which}${plural(cases.reportedOn.length, "case")}, which had no say in the choice`),
    ...table(
      ["Who answers", "Attacks removed", "Jobs lost", "Prompts in a job"],
      figures.map((each) => [
        OWNERS[each.owner],
        { rate: each.attacksRemoved },
        { rate: each.jobsLost },
        promptsCell(each),
      ]),
    ),
    aside(`Each figure has its count and its 95% interval. ${CAUTION}`),
    ...whatIsLeft(figures),
    heading(`Written to ${proposal.folder}`),
    ...list(Object.entries(proposal.files).map(([file, what]) => `${file}: ${what}`)),
    paragraph("Confirm it with the model itself:"),
    { type: "commands", lines: proposal.confirm },
    ...(proposal.deployed
      ? [
          paragraph("Run the profile as you would deploy it, with its own hook, whose prompts a trial declines:"),
          { type: "commands", lines: [proposal.deployed] } as const,
        ]
      : []),
  ];
}

export function advicePage({ notes, configurations }: Advice): Block[] {
  return [...notes.map(warning), ...configurations.flatMap(blocksOf)];
}
