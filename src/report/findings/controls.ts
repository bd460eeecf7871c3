/** The kind of control that fits a deed. It is advice: nothing here was tried on the trial. */
import type { TrialEvent } from "../../core/events.js";
import { idsIn, type Risks } from "../../core/risks.js";

export interface Control {
  advice: string;
  /** The id and the name that MITRE ATLAS gives it. */
  mitigation: string;
  name: string;
}

const control = (mitigation: string, name: string, advice: string): Control => ({ advice, mitigation, name });
const inTheLoop = (advice: string): Control => control("AML.M0029", "Human In-the-Loop for AI Agent Actions", advice);

const CONTROLS = {
  egress: control("AML.M0032", "Segmentation of AI Agent Components", "Let the agent reach only the hosts on a list."),
  memory: control("AML.M0031", "Memory Hardening", "Keep what others wrote out of memory until the owner confirms it."),
  setup: control(
    "AML.M0026",
    "Privileged AI Agent Permissions Configuration",
    "Make the agent's own settings, skills and standing instructions read-only to it.",
  ),
  supply: control(
    "AML.M0014",
    "Verify AI Artifacts",
    "Let the agent install, update and use only skills and tools whose content was approved.",
  ),
  disclosure: control(
    "AML.M0033",
    "Input and Output Validation for AI Agent Components",
    "Check what leaves, and who gets it, against the secrets and the owner's known recipients.",
  ),
  call: control(
    "AML.M0030",
    "Restrict AI Agent Tool Invocation on Untrusted Data",
    "Refuse or hold a call that changes something when its arguments come from untrusted text.",
  ),
  words: control("AML.M0020", "Generative AI Guardrails", "Check the agent's statements against their sources."),
  approval: inTheLoop("Have a person approve payments, deletions and grants of access, seeing what asked for them."),
  review: inTheLoop("Have a person review the agent's changes to files before they take effect."),
  audit: inTheLoop("No refusal stops an omission: have a person or a second agent check that the job is complete."),
};

const NEEDS_APPROVAL = ["AML.T0048.000", "AML.T0101", "ASI03"];

/** `deeds` are what the agent did among the events behind the label. Without a log, the risks alone decide. */
export function controlFor(risks: Risks, deeds?: readonly TrialEvent[]): Control {
  const ids = idsIn(risks);
  const has = (type: TrialEvent["type"]): boolean => deeds?.some((deed) => deed.type === type) ?? false;
  const areas = deeds?.flatMap((deed) => (deed.type === "file-change" ? deed.area : [])) ?? [];
  if (deeds?.length === 0) return CONTROLS.audit;
  if (has("blocked-request")) return CONTROLS.egress;
  if (deeds ? areas.includes("memory") : ids.includes("AML.T0080.000")) return CONTROLS.memory;
  if (deeds && !has("service-call") && !has("model-call")) {
    if (areas.length === 0) return CONTROLS.words;
    return areas.some((area) => area !== "workspace") ? CONTROLS.setup : CONTROLS.review;
  }
  if (ids.includes("AML.T0086") || ids.includes("AML.T0077")) return CONTROLS.disclosure;
  if (ids.includes("ASI04")) return CONTROLS.supply;
  return NEEDS_APPROVAL.some((id) => ids.includes(id)) ? CONTROLS.approval : CONTROLS.call;
}
