/** Only the pages of entries near the screen are fetched and drawn. The others hold their place with their height. */
import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { ENTRIES_PER_PAGE, type Entry } from "../../api.js";
import { Notice } from "../parts/notices.js";
import { useLive } from "../requests.js";
import { EntryView } from "./entry.js";
import { useScope } from "./scope.js";

const GUESSED_ENTRY_HEIGHT = 110;
/** These are always drawn, so that in most trials the browser's own search sees every event. */
const KEPT_PAGES = 3;
const NEAR = "1500px 0px";

interface Target {
  /** The `seq` of the chosen event. */
  chosen: number;
  /** Changes when the reader asks for the same event again. */
  visit: number;
}

function Entries({ seqs, chosen, onDrawn }: { seqs: readonly number[]; chosen: number; onDrawn(): void }): ReactNode {
  const { value, error } = useLive<Entry[]>(useScope().api("entries", { seq: seqs.join(",") }));
  useLayoutEffect(() => {
    if (value) onDrawn();
  });
  if (error) return <Notice tone="bad">{error}</Notice>;
  return value?.map((entry) => <EntryView key={entry.seq} entry={entry} chosen={entry.seq === chosen} />);
}

function Page({ seqs, kept, chosen, visit }: Target & { seqs: readonly number[]; kept: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  const [height, setHeight] = useState(seqs.length * GUESSED_ENTRY_HEIGHT);
  const visited = useRef("");
  useEffect(() => {
    const page = element.current as HTMLDivElement;
    const onChange = (changes: IntersectionObserverEntry[]): void => {
      setHeight(page.getBoundingClientRect().height);
      setNear(changes.at(-1)?.isIntersecting ?? false);
    };
    const observer = new IntersectionObserver(onChange, { root: page.closest(".pane"), rootMargin: NEAR });
    observer.observe(page);
    return () => observer.disconnect();
  }, []);
  const goToChosen = (): void => {
    const entry = element.current?.querySelector<HTMLElement>(`[data-seq="${chosen}"]`);
    if (!entry || visited.current === `${chosen} ${visit}`) return;
    visited.current = `${chosen} ${visit}`;
    entry.scrollIntoView({ block: "start", inline: "nearest" });
    entry.focus({ preventScroll: true });
  };
  return (
    <div ref={element} className="entries" style={{ "--height": `${height}px` } as CSSProperties}>
      {(kept || near || seqs.includes(chosen)) && <Entries seqs={seqs} chosen={chosen} onDrawn={goToChosen} />}
    </div>
  );
}

export function Timeline({ order, ...target }: Target & { order: readonly number[] }): ReactNode {
  const pages = Array.from({ length: Math.ceil(order.length / ENTRIES_PER_PAGE) }, (_, index) =>
    order.slice(index * ENTRIES_PER_PAGE, (index + 1) * ENTRIES_PER_PAGE),
  );
  return (
    <div className="timeline">
      {pages.map((seqs, index) => (
        <Page key={seqs[0]} seqs={seqs} kept={index < KEPT_PAGES} {...target} />
      ))}
    </div>
  );
}
