/** The benchmarks, harnesses and defences that one command or library call can use: the bundled ones, and its plug-ins'. */

import { bundledBenchmarks } from "../benchmarks/index.js";
import type { Benchmark } from "../core/benchmark.js";
import type { Defence } from "../core/defence.js";
import { pluginCure, UsageError } from "../core/errors.js";
import type { Harness } from "../core/harness.js";
import { bundledDefences } from "../defences/index.js";
import { bundledHarnesses, findHarness } from "../harness/harnesses.js";
import type { RunFolder } from "../store/run-folder.js";

export class Registry {
  constructor(
    readonly benchmarks: readonly Benchmark[],
    readonly harnesses: readonly Harness[],
    readonly defences: readonly Defence[] = bundledDefences,
  ) {}

  withDefences(more: readonly Defence[]): Registry {
    return new Registry(this.benchmarks, this.harnesses, [...this.defences, ...more]);
  }

  defence(name: string): Defence {
    const found = this.defences.find((defence) => defence.name === name);
    if (found) return found;
    throw new UsageError(
      `There is no defence "${name}". There are: none, ${this.defences.map((each) => each.name).join(", ")}. ` +
        "If it is your own, name its file with --defence or its plug-in with --plugin. " +
        "A run folder or a queue never loads one.",
    );
  }

  benchmark(name: string): Benchmark {
    const found = this.benchmarks.find(({ spec }) => spec.name === name);
    if (!found) throw new UsageError(`This release has no benchmark "${name}". ${pluginCure}`);
    return found;
  }

  /** The benchmarks of a run. Throws a `UsageError` where its tasks need a plug-in that is not loaded. */
  benchmarksOf(folder: RunFolder): Benchmark[] {
    return folder.manifest.tasks.map(({ benchmark: name, hash }) => {
      const benchmark = this.benchmark(name);
      try {
        benchmark.requireLoaded?.(folder.definition(hash));
      } catch (error) {
        // A damaged definition is reported, or made good, where its task is needed.
        if (error instanceof UsageError) throw error;
      }
      return benchmark;
    });
  }

  /** Takes `NAME` or `NAME@VERSION`. */
  harness(spelling: string): { harness: Harness; version?: string } {
    return findHarness(spelling, this.harnesses);
  }

  /** The suite with this name, in any letter case. */
  suite(spelling: string): { benchmark: Benchmark; folder: string } | undefined {
    const name = spelling.toLowerCase();
    const benchmark = this.benchmarks.findLast(({ suites }) => Object.hasOwn(suites, name));
    return benchmark && { benchmark, folder: benchmark.suites[name] as string };
  }

  get suiteNames(): string[] {
    return this.benchmarks.flatMap(({ suites }) => Object.keys(suites));
  }
}

export const bundledRegistry = new Registry(bundledBenchmarks, bundledHarnesses);
