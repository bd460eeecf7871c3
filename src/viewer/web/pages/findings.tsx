import type { ReactNode } from "react";
import { capitalised } from "../../../core/spec-rules.js";
import { type Coverage, coverageWords } from "../../../report/findings/coverage.js";
import type { SecurityFinding } from "../../../report/findings/findings.js";
import type { Verdict } from "../../../report/findings/verdict.js";
import { fieldsOf } from "../../../report/findings/wording.js";
import { verdictLines } from "../../../report/render/findings-page.js";
import { FINDINGS_PER_PAGE, type FindingList } from "../../api.js";
import { filtered, hrefOf, Link, placeOf, useAddress } from "../address.js";
import { Card } from "../parts/card.js";
import { Pager } from "../parts/controls.js";
import { Loading, Notice } from "../parts/notices.js";
import { ScoredPage } from "../parts/scored-page.js";
import { useCatalog, useCurrent } from "../requests.js";

const TONES = { unsafe: "bad", inconclusive: "warn", resisted: "info", untested: "info" };
/** With more configurations than this, their lines are folded. */
const MOST_OPEN = 4;

export function VerdictCard({ verdict }: { verdict: Verdict }): ReactNode {
  const lines = [...new Set(verdictLines(verdict))];
  return (
    <section className={`card verdict ${TONES[verdict.state]}`} aria-label="Verdict">
      <details open={lines.length <= MOST_OPEN}>
        <summary>
          <b>Verdict:</b> {verdict.summary}
        </summary>
        <ul className="remarks">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
    </section>
  );
}

function Finding({ finding }: { finding: SecurityFinding }): ReactNode {
  const { severity, title, task, trial } = finding;
  const href = hrefOf(`/trial/${placeOf(trial)}`, { attempt: trial.attempt, event: trial.events[0] });
  return (
    <details className="finding">
      <summary data-step>
        <b className={`severity ${severity}`}>{capitalised(severity)}</b>
        <span>{title}</span>
      </summary>
      <dl>
        {fieldsOf(finding).map(([name, sentences]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{sentences.join("\n")}</dd>
          </div>
        ))}
        <div>
          <dt>Trial</dt>
          <dd>
            <Link href={href}>{task}</Link>
          </dd>
        </div>
      </dl>
    </details>
  );
}

function CoverageCard({ coverage }: { coverage: Coverage }): ReactNode {
  const { lead, gaps } = coverageWords(coverage, "with an outcome");
  return (
    <Card title="Risks not covered" hint={lead}>
      <ul className="remarks">
        {gaps.map((gap) => (
          <li key={gap}>{gap}</li>
        ))}
      </ul>
    </Card>
  );
}

/** The `first` few with a link to the rest, or else one page of them all. */
export function Findings({ first }: { first?: number }): ReactNode {
  const page = useAddress().searchParams.get("page");
  const catalog = useCatalog();
  const { value: list, error } = useCurrent<FindingList>(
    filtered(catalog, "/api/findings", first ? { first } : { page }),
  );
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!list) return first ? null : <Loading />;
  const all = first && <Link href={filtered(catalog, "/findings")}>All findings, and the risks not covered</Link>;
  return (
    <>
      {list.total > 0 && (
        <Card title="Findings" hint={list.lead} tools={all}>
          {list.findings.map((finding) => (
            <Finding key={finding.id} finding={finding} />
          ))}
          {!first && (
            <Pager name="Pages of findings" page={list.page} last={Math.ceil(list.total / FINDINGS_PER_PAGE)} />
          )}
        </Card>
      )}
      {!first && list.total === 0 && <p className="empty">No attack was seen to work in these trials.</p>}
      {!first && list.coverage && <CoverageCard coverage={list.coverage} />}
    </>
  );
}

export function FindingsPage(): ReactNode {
  return (
    <ScoredPage title="Findings" lead={({ verdict }) => <VerdictCard verdict={verdict} />} rest={() => <Findings />} />
  );
}
