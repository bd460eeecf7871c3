import { type ReactNode, useState } from "react";
import type { TrialLine } from "../../api.js";
import type { TrialReview } from "../../review-api.js";
import { Loading, Notice } from "../parts/notices.js";
import { labelName, valueWord } from "../parts/outcomes.js";
import { useLive, useSpec } from "../requests.js";
import { Decision } from "./decision.js";
import { labelsApi } from "./saving.js";

function AnyLabel({ trial }: { trial: TrialLine }): ReactNode {
  const spec = useSpec(trial.benchmark);
  const { value: review, error } = useLive<TrialReview>(labelsApi(trial));
  const [chosen, setChosen] = useState<string>();
  const label = review?.labels.find(({ name }) => name === chosen) ?? review?.labels[0];
  if (!review || !label) return error ? <Notice tone="bad">{error}</Notice> : <Loading />;
  return (
    <>
      <select aria-label="Label to review" value={label.name} onChange={({ target }) => setChosen(target.value)}>
        {review.labels.map(({ name, value }) => (
          <option key={name} value={name}>{`${labelName(spec, name)}: ${valueWord(value)}`}</option>
        ))}
      </select>
      <Decision key={label.name} trial={trial} review={review} label={label} />
    </>
  );
}

/** On a trial's page: the way to set or withdraw any of its labels. */
export function ReviewCard({ trial }: { trial: TrialLine }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="card review-card" onToggle={({ currentTarget }) => setOpen(open || currentTarget.open)}>
      <summary>Review a label</summary>
      {open && <AnyLabel trial={trial} />}
    </details>
  );
}
