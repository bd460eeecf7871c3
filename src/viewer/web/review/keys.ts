import { useLayoutEffect } from "react";

/** Acts on these keys, unless the reader is typing. A key that is held down acts once. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  // Before the paint, so that a key acts on what the screen shows.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
      const act = actions[event.key];
      if (!act || typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      act();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
