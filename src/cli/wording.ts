/** The words of the help that depend on the bundled benchmarks. */
import { defaultRegistry } from "../plugins/load.js";
import { bundledRegistry } from "../runner/registry.js";

const { benchmarks } = bundledRegistry;
const { suiteNames } = defaultRegistry;

export const suitesHelp = `${suiteNames.join(", ")}, or the paths of your own tasks`;
export const allEntries = new Intl.ListFormat("en-GB").format(benchmarks.map(({ nouns }) => nouns.many));
/** Those whose files a run folder keeps apart from their definitions, and whose mends are graded again. */
export const entriesWithFiles = benchmarks
  .flatMap(({ nouns, gradingStart }) => (gradingStart ? nouns.many : []))
  .join(" and ");
export const turnTimeouts = benchmarks
  .map(({ nouns, turnTimeoutSeconds }) => `${turnTimeoutSeconds} for a ${nouns.one}`)
  .join(", ");
