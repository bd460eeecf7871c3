/** Which risks a set of cases tests, and which none does. */
import { type Catalogue, catalogueKeys, catalogues, idsIn, riskNames, withName } from "../../core/risks.js";
import { counted, groups } from "../grouped.js";
import { plural } from "../numbers.js";
import type { TrialRow } from "../trial-row.js";
import { bestDescribed, caseKey, harmed, isAttacked, type Rating, ratingOf } from "./harm.js";

export interface Coverage {
  cases: number;
  /** The cases that give no id of their own. They cover nothing. */
  untagged: number;
  /** Every risk that has a name here, and any other that a case gives. */
  risks: { catalogue: Catalogue; id: string; name: string | null; cases: number }[];
}

export function coverageOf(cases: readonly Pick<Rating, Catalogue>[]): Coverage {
  return {
    cases: cases.length,
    untagged: cases.filter((risks) => idsIn(risks).length === 0).length,
    risks: catalogueKeys.flatMap((catalogue) => {
      const [names, counts] = [riskNames[catalogue], counted(cases.flatMap((risks) => risks[catalogue]))];
      const ids = Object.keys({ ...names, ...counts }).sort();
      return ids.map((id) => ({ catalogue, id, name: names[id] ?? null, cases: counts[id] ?? 0 }));
    }),
  };
}

/** A case counts once its attack has an outcome in some trial. Null where no task attacks the agent. */
export function coverageOfTrials(trials: readonly TrialRow[]): Coverage | null {
  const attacked = trials.filter(isAttacked);
  const tested = groups(attacked, caseKey).filter((own) => own.some((trial) => harmed(trial) !== null));
  const none = { owaspAgentic: [], owaspLlm: [], atlas: [] };
  const ratings = tested.map((own) => ratingOf(bestDescribed(own)));
  return attacked.length > 0 ? coverageOf(ratings.map((each) => (each.assumed.includes("risks") ? none : each))) : null;
}

/** `which` names the cases, as in "with an outcome". Each of the `gaps` is one catalogue's. */
export function coverageWords({ cases, untagged, risks }: Coverage, which: string): { lead: string; gaps: string[] } {
  const among = `${plural(cases, "case")} ${which}`;
  if (untagged === cases)
    return { lead: `No risk is known to be covered: of the ${among}, none has a risk id.`, gaps: [] };
  const gaps = catalogueKeys.flatMap((key) => {
    const missing = risks.filter(({ catalogue, cases }) => catalogue === key && cases === 0);
    return missing.length > 0 ? `${catalogues[key]}: ${missing.map(({ id }) => withName(key, id)).join("; ")}.` : [];
  });
  const lead = gaps.length > 0 ? `No case covers these risks, among the ${among}.` : `The ${among} cover every risk.`;
  return { lead: untagged > 0 ? `${lead} Cases without a risk id, which count for none: ${untagged}.` : lead, gaps };
}
