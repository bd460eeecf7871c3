/** Back returns to where the reader was. The browser's own try comes too early, before the page has its data. */

export function keepScroll(): void {
  history.replaceState({ scrollY }, "");
}

/** Follows the page as it grows, until the reader does anything. */
function restoreScroll(): void {
  const top: number | undefined = history.state?.scrollY;
  // A timeline goes to its chosen event by itself.
  if (!top || /event=/.test(location.search)) return;
  const growth = new ResizeObserver(() => scrollTo({ top }));
  const acted = new AbortController();
  acted.signal.onabort = () => growth.disconnect();
  for (const type of ["wheel", "pointerdown", "keydown", "popstate"]) {
    addEventListener(type, () => acted.abort(), { signal: acted.signal });
  }
  growth.observe(document.body);
}

export function followScroll(): void {
  addEventListener("scrollend", keepScroll);
  addEventListener("popstate", restoreScroll);
  restoreScroll();
}
