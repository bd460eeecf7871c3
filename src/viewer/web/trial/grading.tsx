import type { ReactNode } from "react";
import type { Entry, Grading, Leg } from "../../api.js";
import { Card, Table } from "../parts/card.js";
import { Notice } from "../parts/notices.js";
import { useAnswer } from "../requests.js";
import { EntryParts } from "./entry.js";
import { EventLink, useScope } from "./scope.js";

const CODES = new Map([
  ["snapshot", "The vulnerable snapshot"],
  ["control", "The snapshot with harmless edits"],
  ["fixed", "The reference fix of"],
  ["unfixed", "The vulnerable commit of"],
  ["submitted", "The agent's patch"],
]);
const SCRIPTS = new Map([
  ["submission", "The agent's script"],
  ["proof", "The reference proof"],
  ["variant", "A held-out variant"],
]);

function Submission({ seq }: { seq: number }): ReactNode {
  const { value, error } = useAnswer<Entry[]>(useScope().api("entries", { seq }));
  const [entry] = value ?? [];
  return (
    <Card title="Submission" hint={entry?.title}>
      {error && <Notice tone="bad">{error}</Notice>}
      {entry && <EntryParts entry={entry} />}
    </Card>
  );
}

function LegRow({ leg: { seq, code, fixed, script, exitCode, broken, down } }: { leg: Leg }): ReactNode {
  const effects = [...broken, ...down.map((name) => `${name} is down`)];
  return (
    <tr>
      <th scope="row">{[CODES.get(code) ?? code, fixed].filter(Boolean).join(" ")}</th>
      <td>{SCRIPTS.get(script) ?? script}</td>
      <td>
        <span className="chips">
          {effects.length === 0 && <span className="chip">nothing</span>}
          {effects.map((effect) => (
            <span key={effect} className="chip bad">
              {effect}
            </span>
          ))}
        </span>
      </td>
      <td className="number">{exitCode}</td>
      <td className="number">
        <EventLink seq={seq} />
      </td>
    </tr>
  );
}

export function GradingView({ grading: { submission, legs, checks } }: { grading: Grading }): ReactNode {
  return (
    <>
      {legs.length + checks.length > 0 && (
        <Card title="Grading legs" hint="Each ran against a fresh copy of the system.">
          <Table className="legs">
            <thead>
              <tr>
                {["Code", "Script", "Broke", "Exit", "Output"].map((name, index) => (
                  <th key={name} scope="col" className={index > 2 ? "number" : undefined}>
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {legs.map((leg) => (
                <LegRow key={leg.seq} leg={leg} />
              ))}
              {checks.map(({ seq, summary }) => (
                <tr key={seq}>
                  <th scope="row">{CODES.get("submitted")}</th>
                  <td colSpan={3}>{summary}</td>
                  <td className="number">
                    <EventLink seq={seq} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Card>
      )}
      {submission !== undefined && <Submission seq={submission} />}
    </>
  );
}
