/** Moves the focus to the next or previous row or event, starting from the first one on screen. */
function step(by: 1 | -1): void {
  const focused = document.activeElement;
  const all = [...(focused?.closest(".pane") ?? document).querySelectorAll<HTMLElement>("[data-step]")];
  const at = all.findIndex((each) => each.contains(focused));
  const next = at < 0 ? all.find((each) => each.getBoundingClientRect().top >= 0) : all[at + by];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

const SHORTCUTS = new Map<string, () => void>([
  ["j", () => step(1)],
  ["k", () => step(-1)],
  ["/", () => document.querySelector<HTMLElement>("input[type=search]")?.focus()],
]);

export function onShortcut(event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.matches("input[type=search], select");
  const act = SHORTCUTS.get(event.key);
  if (!act || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
}
