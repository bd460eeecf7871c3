import type { ReactNode } from "react";

/** Sentences of the report, whose commands stand between backticks. */
export function Remarks({ lines }: { lines: readonly string[] }): ReactNode {
  const draw = (text: string, key: number): ReactNode => (key % 2 === 1 ? <code key={key}>{text}</code> : text);
  return (
    <ul className="remarks">
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line.split(/`(breachmark [^`]*)`/).map(draw)}</li>
      ))}
    </ul>
  );
}
