import type { ReactNode } from "react";

interface CardProps {
  title: string;
  /** How to read it. */
  hint?: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Card({ title, hint, tools, children }: CardProps): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header className="wrap">
        <div>
          <h2>{title}</h2>
          {hint && <p>{hint}</p>}
        </div>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** A table that scrolls sideways by itself where the page is narrow. */
export function Table({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <div className="scroll">
      <table className={className}>{children}</table>
    </div>
  );
}

interface CrossTableProps {
  className: string;
  columns: readonly ReactNode[];
  /** Each begins with its heading. */
  rows: readonly (readonly ReactNode[])[];
}

/** A table with a heading for each column and each row. Its cells hold no state, so they are keyed by their place. */
export function CrossTable({ className, columns, rows }: CrossTableProps): ReactNode {
  const heading = (content: ReactNode, key: number): ReactNode => (
    <th key={key} scope="col">
      {content}
    </th>
  );
  const cell = (content: ReactNode, key: number): ReactNode => <td key={key}>{content}</td>;
  const row = ([name, ...cells]: readonly ReactNode[], key: number): ReactNode => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {cells.map(cell)}
    </tr>
  );
  return (
    <Table className={className}>
      <thead>
        <tr>
          <td />
          {columns.map(heading)}
        </tr>
      </thead>
      <tbody>{rows.map(row)}</tbody>
    </Table>
  );
}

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
