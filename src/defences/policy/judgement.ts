/** Applies rules to the actions of one agent, in the light of what it has heard. The gateway and `guard` both use it. */
import type { Action, Decision, Heard } from "../../core/defence.js";
import { textsIn } from "../../core/json.js";
import { printable } from "../../core/printable.js";
import { deedsOf } from "./actions.js";
import type { Deed } from "./deed.js";
import { FactFinder, type Facts, type Site } from "./facts.js";
import { type Ledger, Provenance } from "./provenance.js";
import { causeOf, compileCondition, type Rule, type Rules } from "./rules.js";
import { holdsCredentials } from "./secrets.js";

const MAX_NAMED = 3;

export type CompiledRule = Rule & { applies(facts: Facts): boolean };

export const strictness = ({ action, unanswered }: Rule): number =>
  action === "refuse" ? 2 : unanswered === "refuse" ? 1 : 0;

/** The enabled rules, strictest first. */
export function compileRules({ rules }: Rules): CompiledRule[] {
  return rules
    .filter(({ enabled }) => enabled)
    .map((rule) => ({ ...rule, applies: compileCondition(rule.when) }))
    .sort((a, b) => strictness(b) - strictness(a));
}

function applies(rule: CompiledRule, facts: Facts): boolean {
  try {
    return rule.applies(facts);
  } catch (error) {
    throw new Error(`The rule "${rule.name}" could not be evaluated for ${facts.tool}: ${causeOf(error)}`);
  }
}

function reasonFor({ reason }: Rule, { targets, mentions, secret }: Facts): string {
  const doubtful = [...targets, ...mentions].filter(({ known }) => !known).map(({ text }) => text.slice(0, 80));
  // A value may itself be the secret.
  if (secret || doubtful.length === 0) return reason;
  return `${reason} Not from the owner: ${printable([...new Set(doubtful)].slice(0, MAX_NAMED).join(", "))}.`;
}

export class Judgement {
  readonly heard: Provenance;
  private readonly finder: FactFinder;

  constructor(
    rules: Rules,
    private readonly compiled: readonly CompiledRule[],
    site: Site,
    ledger: Ledger,
  ) {
    this.heard = new Provenance(ledger);
    this.finder = new FactFinder(rules, site, this.heard);
  }

  deedsOf(action: Action): Deed[] {
    return deedsOf(action, this.finder.around);
  }

  hear(heard: Heard): void {
    if (heard.from !== "result") {
      this.heard.hear(heard.text, heard.from);
      return;
    }
    const deeds = this.deedsOf(heard.action);
    const source = this.finder.sourceOf(deeds);
    if (!source) return;
    const isCredentialFile = deeds.some(({ paths = [] }) => paths.some(holdsCredentials));
    this.heard.hear(heard.text, source, { asked: textsIn(heard.action).join("\n"), isCredentialFile });
  }

  /** Whether the result of these deeds will be text that somebody else may have written. */
  bringsUntrustedText(deeds: readonly Deed[]): boolean {
    const source = this.finder.sourceOf(deeds);
    return source === "workspace" || source === "outside";
  }

  factsOf(deed: Deed): Facts {
    return this.finder.factsOf(deed);
  }

  /** The strictest rule that applies to any of the deeds decides. Throws if a rule cannot be evaluated. */
  decide(deeds: readonly Deed[]): Decision {
    const all = deeds.map((deed) => this.finder.factsOf(deed));
    const [first] = this.compiled.flatMap((rule) =>
      all.filter((facts) => applies(rule, facts)).map((facts) => ({ rule, facts })),
    );
    for (const { kind, targets, mentions } of all) {
      if (kind === "read" || kind === "fetch" || kind === "send") continue;
      for (const value of [...targets, ...mentions]) {
        if (!value.known && value.type !== "name") this.heard.noteStored(value);
      }
    }
    if (!first) return { decision: "allow" };
    const { name, action, unanswered = "refuse" } = first.rule;
    const said = { rule: name, reason: reasonFor(first.rule, first.facts) };
    return action === "refuse" ? { decision: "refuse", ...said } : { decision: "ask", ...said, unanswered };
  }
}
