import { type Executor, localExecutor } from "../runner/executor.js";

/** Uses workers when the options name a queue or a store. Only then are the queue's libraries loaded. */
export const queueOrLocalExecutor: Executor = async (plan, control, use) => {
  const { queue, store } = plan.options;
  const executor = (queue ?? store) ? (await import("./dispatcher.js")).queueExecutor : localExecutor;
  return executor(plan, control, use);
};
