import type { FocusEvent, KeyboardEvent, ReactNode } from "react";

type Details = HTMLDetailsElement;

function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent<Details>): void {
  if (!currentTarget.contains(relatedTarget)) currentTarget.open = false;
}

function closeOnEscape({ key, currentTarget }: KeyboardEvent<Details>): void {
  if (key !== "Escape") return;
  currentTarget.open = false;
  currentTarget.querySelector("summary")?.focus();
}

export function Menu({ name, chosen, children }: { name: string; chosen?: string; children: ReactNode }): ReactNode {
  return (
    <details
      className={chosen ? "menu chosen" : "menu"}
      aria-label={name}
      onBlur={closeOnLeaving}
      onKeyDown={closeOnEscape}
    >
      <summary>{chosen ? `${name}: ${chosen}` : name}</summary>
      <div tabIndex={-1}>{children}</div>
    </details>
  );
}
