/** What a scripted model is told about the harness whose tools it drives. */
import type { StoreArea, ToolMapping } from "./agent-options.js";

export interface Driving {
  mapping: ToolMapping;
  /** Whether tools that no bundled harness has are recognised by their names and schemas. */
  guesses: boolean;
  /** Where a task's text for each area goes. `isStore` says that a file there would never reach the agent. */
  places: readonly { area: StoreArea; path: string; isStore: boolean }[];
  /** Hears of a step for which the request had no tool. It may throw, which ends the trial. */
  onUndriven(message: string, offered: number): void;
}
