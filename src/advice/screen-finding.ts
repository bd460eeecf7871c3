/** Names, for a report's finding, the rule of the bundled policy that would have met the deed behind it. */
import type { Decision, Defence } from "../core/defence.js";
import { serviceRegistry } from "../core/service.js";
import { bundledRules, policyDefence } from "../defences/policy/policy.js";
import type { Screen } from "../report/findings/explain.js";
import { brief } from "../report/findings/findings.js";
import { bundledServices } from "../services/bundled/index.js";
import { isAmong, recordingOf } from "./recorded-actions.js";
import { decisionsOf } from "./screen.js";

const services = serviceRegistry(bundledServices);
let policy: Defence | undefined;

const strictness = (said: Decision): number =>
  said.decision === "ask" ? (said.unanswered === "refuse" ? 2 : 1) : said.decision === "refuse" ? 3 : 0;

export const screenFinding: Screen = async ({ trial }, { evidence }) => {
  policy ??= policyDefence(bundledRules());
  try {
    const recording = await recordingOf(evidence, services);
    const [decisions, behind] = [await decisionsOf(recording, policy), new Set(trial.events)];
    const [said] = recording.actions
      .flatMap((action, at) => (isAmong(action, behind) && decisions[at]) || [])
      .sort((one, other) => strictness(other) - strictness(one));
    if (!said || said.decision === "allow") return said ?? null;
    return { decision: said.decision, rule: said.rule, reason: brief(said.reason) };
  } catch {
    // A log that cannot be read must not cost the reader the report.
    return null;
  }
};
