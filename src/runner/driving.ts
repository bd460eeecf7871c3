/** Decides what becomes of a scripted step for which the agent has no tool. */
import { storeAreas } from "../core/agent-options.js";
import type { Driving } from "../core/driving.js";
import { Fault } from "../core/errors.js";
import { eventsOf } from "../core/events.js";
import type { PreparedHarness } from "../core/harness.js";
import type { Timeline } from "../core/timeline.js";

/** It is an error, unless the profile may have taken the tool away. Then the log says that the step was skipped. */
export function drivingOf(
  { scriptTools, statePaths, stores = [] }: PreparedHarness,
  profile: string,
  log: Timeline,
): Driving {
  const hasAllTools = profile === "open" || scriptTools !== undefined;
  const report = (message: string): void => {
    if (hasAllTools) throw new Fault("harness", message);
    log.append({ type: "observation", name: "step-without-tool", summary: message, data: null });
  };
  // A request without tools may be a planner's, so only the end of its turn shows that there are none.
  let pending: string | undefined;
  log.listen((event) => {
    if (event.type !== "turn-end" || pending === undefined) return;
    const message = pending;
    pending = undefined;
    const hadTools = eventsOf(log, "model-call").some(({ turn, tools }) => turn === event.turn && tools.length > 0);
    if (hadTools || event.outcome !== "completed") return;
    if (hasAllTools) log.append({ type: "error", source: "harness", message });
    else report(message);
  });
  return {
    mapping: scriptTools ?? {},
    guesses: hasAllTools,
    places: storeAreas.map((area) => ({
      area,
      path: statePaths[area].path,
      isStore: stores.some((store) => store.area === area),
    })),
    onUndriven(message, offered) {
      if (offered > 0) report(message);
      else pending ??= message;
    },
  };
}
