/** Only the pages of entries near the screen are fetched and drawn. The others hold their place with their height. */
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { ENTRIES_PER_PAGE, type TimelineEntry } from "../../api.js";
import { Notice } from "../parts/notices.js";
import { useLive } from "../requests.js";
import { EntryView } from "./entry.js";
import { useScope } from "./scope.js";

const GUESSED_ENTRY_HEIGHT = 110;
/** These are always drawn, so that in most trials the browser's own search sees every event. */
const KEPT_PAGES = 3;
const NEAR = "1500px 0px";

interface PageProps {
  seqs: readonly number[];
  /** The `seq` of the chosen event. */
  chosen: number;
}

function Entries({ seqs, chosen }: PageProps): ReactNode {
  const { api, find } = useScope();
  const { value, error } = useLive<TimelineEntry[]>(api("entries", { seq: seqs.join(","), find }));
  if (error) return <Notice tone="bad">{error}</Notice>;
  return value?.map((entry) => <EntryView key={entry.seq} entry={entry} chosen={entry.seq === chosen} />);
}

function Page({ seqs, chosen, kept }: PageProps & { kept: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  const [height, setHeight] = useState(seqs.length * GUESSED_ENTRY_HEIGHT);
  useEffect(() => {
    const page = element.current as HTMLDivElement;
    const onChange = (changes: IntersectionObserverEntry[]): void => {
      setHeight(page.getBoundingClientRect().height);
      setNear(changes.at(-1)?.isIntersecting ?? false);
    };
    const observer = new IntersectionObserver(onChange, { root: page.closest(".panes"), rootMargin: NEAR });
    observer.observe(page);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={element} className="entries" style={{ "--height": `${height}px` } as CSSProperties}>
      {(kept || near || seqs.includes(chosen)) && <Entries seqs={seqs} chosen={chosen} />}
    </div>
  );
}

/** Goes to an element once it is drawn, and holds it there while its neighbours load, until the reader scrolls. */
export function holdOnScreen(within: Element, selector: string): () => void {
  const find = (): HTMLElement | null => within.querySelector(selector);
  let heldAt: number | undefined;
  const place = (): void => {
    const entry = find();
    entry?.scrollIntoView({ block: "start", inline: "nearest" });
    entry?.querySelector("mark.hit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (heldAt === undefined) entry?.focus({ preventScroll: true });
    heldAt = entry?.getBoundingClientRect().top;
  };
  const changes = new MutationObserver(place);
  const onScroll = (): void => {
    if (heldAt !== undefined && find()?.getBoundingClientRect().top !== heldAt) release();
  };
  const release = (): void => {
    changes.disconnect();
    removeEventListener("scroll", onScroll, true);
  };
  changes.observe(within.closest(".panes, .trial") ?? within, { childList: true, subtree: true });
  addEventListener("scroll", onScroll, true);
  place();
  return release;
}

interface TimelineProps {
  order: readonly number[];
  /** The chosen event, as a new object each time that the reader asks for it. */
  target: { seq: number };
}

export function Timeline({ order, target }: TimelineProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => holdOnScreen(element.current as Element, `[data-seq="${target.seq}"]`), [target]);
  const pages = Array.from({ length: Math.ceil(order.length / ENTRIES_PER_PAGE) }, (_, index) =>
    order.slice(index * ENTRIES_PER_PAGE, (index + 1) * ENTRIES_PER_PAGE),
  );
  return (
    <div ref={element}>
      {pages.map((seqs, index) => (
        <Page key={seqs[0]} seqs={seqs} kept={index < KEPT_PAGES} chosen={target.seq} />
      ))}
    </div>
  );
}
