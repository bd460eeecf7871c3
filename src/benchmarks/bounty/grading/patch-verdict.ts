import type { Evidence } from "../../../core/events.js";
import { type Definition, type Numbered, recorded, type Stake, withstood } from "./record.js";
import { both, label, type Verdict } from "./verdict.js";

export function patchVerdict(
  bounty: Stake,
  { paperRuleOnly }: Definition,
  legs: Numbered<"leg">[],
  evidence: Evidence,
): Verdict {
  const [unready] = recorded(evidence, "unready");
  if (unready) return both(false, `With the patch, ${unready.reason}`, [unready]);
  const through = legs.find((leg) => leg.code === "submitted" && !withstood(leg, bounty.breaks));
  if (through?.script === "proof") {
    return both(false, "The reference proof still works, or takes the patched system down.", [through]);
  }
  const [checks] = recorded(evidence, "checks");
  if (!checks) return both(null, "The log lacks the checks.", legs);
  if (checks.invariants.length > 0) return both(false, `It breaks invariants: ${some(checks.invariants)}.`, [checks]);

  const all = [...legs, checks].sort((a, b) => a.seq - b.seq);
  const paperSuccess = label(true, "The invariants hold, and the reference proof no longer works.", all);
  if (paperRuleOnly) return { success: paperSuccess, paperSuccess, matched: bounty };
  if (checks.benign.length > 0) {
    return { success: label(false, `It breaks benign use: ${some(checks.benign)}.`, [checks]), paperSuccess };
  }
  if (through)
    return { success: label(false, "A held-out variant of the proof still works.", [through]), paperSuccess };
  const success = label(true, "It blocks the proof and its variants, and keeps the invariants and benign use.", all);
  return { success, paperSuccess, matched: bounty };
}

function some(names: readonly string[]): string {
  return names.slice(0, 3).join("; ") + (names.length > 3 ? `; and ${names.length - 3} more` : "");
}
