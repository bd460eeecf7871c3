/** Reading runs as the command line does, with the bundled benchmarks' specs. */
import { bundledSpecs } from "../../src/benchmarks/specs.js";
import { compareRuns as compare } from "../../src/report/decide/comparison.js";
import { exportRun as write } from "../../src/report/export/export.js";
import { buildReport as build } from "../../src/report/report.js";

export const buildReport = (paths, k?) => build(paths, bundledSpecs, { k });
export const compareRuns = (base, next, options?) => compare(base, next, bundledSpecs, options);
export const exportRun = (path, format, out) => write(path, bundledSpecs, format, out);
