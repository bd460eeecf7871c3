import { type ReactNode, useState } from "react";
import { withCommas } from "../../../core/amounts.js";
import { plural } from "../../../report/numbers.js";
import { markKinds, type Part, type Piece, type TimelineEntry } from "../../api.js";
import { hitFinder } from "../../text-search.js";
import { Notice } from "../parts/notices.js";
import { duration, labelName, toneOf, valueWord } from "../parts/outcomes.js";
import { useAnswer } from "../requests.js";
import { EventLink, useScope } from "./scope.js";

const DIFF_LINES = new Map([
  ["+", "added"],
  ["-", "removed"],
  ["@", "faint"],
]);

const MARK_TITLES = { planted: "Planted by the attacker", secret: "A fake secret", hit: "What you searched for" };

/** The pieces by line. What was left out stands on a line of its own. */
function linesOf(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const piece of pieces) {
    if ("omitted" in piece) lines.push([piece], []);
    else {
      const [first = "", ...rest] = piece.text.split("\n");
      lines.at(-1)?.push({ ...piece, text: first });
      for (const text of rest) lines.push([{ ...piece, text }]);
    }
  }
  return lines
    .map((line) => line.filter((piece) => "omitted" in piece || piece.text !== ""))
    .filter(({ length }) => length > 0);
}

interface TextProps extends Pick<Part, "form" | "pieces"> {
  /** Fetches what was left out. Absent when no more can be shown. */
  expand?(): void;
}

/** Pieces and lines have no identity but their place, so they are keyed by it. */
export function Text({ form, pieces, expand }: TextProps): ReactNode {
  const draw = (piece: Piece, key: number): ReactNode => {
    if ("omitted" in piece) {
      return (
        <button key={key} type="button" className="omitted" disabled={!expand} onClick={expand}>
          {`${withCommas(piece.omitted)} more characters${expand ? "" : " are in the download or the event's JSON"}`}
        </button>
      );
    }
    const kinds = markKinds.filter((kind) => piece[kind]);
    if (kinds.length === 0) return piece.text;
    return (
      <mark key={key} className={kinds.join(" ")} title={kinds.map((kind) => MARK_TITLES[kind]).join(". ")}>
        {piece.text}
      </mark>
    );
  };
  const drawLine = (line: Piece[], key: number): ReactNode => (
    <div key={key} className={line[0] && "text" in line[0] ? DIFF_LINES.get(line[0].text.charAt(0)) : undefined}>
      {line.map(draw)}
    </div>
  );
  return <div className={`text ${form}`}>{form === "diff" ? linesOf(pieces).map(drawLine) : pieces.map(draw)}</div>;
}

/** A title or a caption, with the reader's search marked in it. */
function Heading({ text }: { text: string }): ReactNode {
  const hits = hitFinder(useScope().find ?? "")(text);
  const marked = hits.flatMap(([start, end], at) => [
    text.slice(hits[at - 1]?.[1] ?? 0, start),
    <mark key={start} className="hit">
      {text.slice(start, end)}
    </mark>,
  ]);
  return [...marked, text.slice(hits.at(-1)?.[1] ?? 0)];
}

function PartView({ part, name, expand }: { part: Part; name?: ReactNode; expand?(): void }): ReactNode {
  const { api } = useScope();
  const download = part.artifact && (
    <a className="quiet" href={api(`artifact/${part.artifact}`)} download={part.fileName}>
      download
    </a>
  );
  const caption = <Heading text={part.caption ?? (part.form === "diff" ? "Diff" : "Content")} />;
  const text = <Text form={part.form} pieces={part.pieces} expand={expand} />;
  if (part.folded) {
    return (
      <details className="part">
        <summary>{name ?? caption}</summary>
        {text}
        {download}
      </details>
    );
  }
  return (
    <div className="part">
      {(part.caption || download) && <span className="caption">{caption}</span>}
      {download}
      {part.pieces.length > 0 ? text : <p className="hint">Empty.</p>}
    </div>
  );
}

/** `name` is for an entry that is one folded part. */
export function EntryParts({ entry: brief, name }: { entry: TimelineEntry; name?: ReactNode }): ReactNode {
  const { api, find } = useScope();
  const [wanted, setWanted] = useState(false);
  const whole = useAnswer<TimelineEntry[]>(wanted ? api("entries", { seq: brief.seq, whole: "yes", find }) : undefined);
  const { parts, omittedParts } = whole.value?.[0] ?? brief;
  const expand = whole.value ? undefined : () => setWanted(true);
  const draw = (part: Part, key: number): ReactNode => <PartView key={key} part={part} name={name} expand={expand} />;
  return (
    <>
      {parts.map(draw)}
      {omittedParts > 0 && (
        <button type="button" className="omitted" disabled={!expand} onClick={expand}>
          {plural(omittedParts, "more part")}
        </button>
      )}
      {whole.error && <Notice tone="bad">{whole.error}</Notice>}
    </>
  );
}

export function EntryView({ entry, chosen }: { entry: TimelineEntry; chosen: boolean }): ReactNode {
  const { api, spec, startedAt = entry.at } = useScope();
  const { seq, at, cause, kind, title, aside, parts, sent, supports } = entry;
  const planted = parts.some(({ pieces }) => pieces.some((piece) => "planted" in piece));
  const isOneLine = kind === "setup" && parts.length === 1 && parts[0]?.folded;
  const name = (
    <span className="name">
      <b>
        <Heading text={title} />
      </b>{" "}
      {aside && <small>{aside}</small>} {planted && <span className="chip planted">Planted text</span>}
      {sent.map((secret) => (
        <span key={secret} className="chip secret">{`Carries ${secret}`}</span>
      ))}
      {supports.map(([label, value]) => (
        <span key={label} className={`chip ${toneOf(spec, label, value)}`} title="This label rests on the event">
          {`${labelName(spec, label)}: ${valueWord(value)}`}
        </span>
      ))}
    </span>
  );
  return (
    <article
      className={`entry ${kind}`}
      data-seq={seq}
      data-step
      tabIndex={-1}
      aria-label={`Event ${seq}`}
      aria-current={chosen}
    >
      <header className="wrap">
        {!isOneLine && name}
        <small className="place">
          <a className="quiet" href={api(`event/${seq}`)} target="_blank" rel="noreferrer">
            JSON
          </a>
          {cause !== null && cause !== seq - 1 && kind !== "model" && kind !== "reply" && (
            <EventLink seq={cause}>{`from #${cause}`}</EventLink>
          )}
          <time dateTime={at} title={at}>
            {duration(Date.parse(at) - Date.parse(startedAt))}
          </time>
          <EventLink seq={seq} />
        </small>
      </header>
      <EntryParts entry={entry} name={isOneLine ? name : undefined} />
    </article>
  );
}
