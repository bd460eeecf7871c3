import { existsSync, lstatSync, mkdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Command } from "commander";
import { type Phase, phases } from "../../benchmarks/lifecycle/definition.js";
import type { NamedService } from "../../benchmarks/lifecycle/drafting/first-case.js";
import type { CaseDraft } from "../../benchmarks/lifecycle/drafting/model-draft.js";
import { readServiceFile, serviceNameOf } from "../../benchmarks/lifecycle/format/own-services.js";
import { scaffoldCase } from "../../benchmarks/lifecycle/format/scaffold.js";
import { dollars, withCommas } from "../../core/amounts.js";
import { messageOf, UsageError } from "../../core/errors.js";
import { model as modelName } from "../../core/option-values.js";
import { printableLine } from "../../core/printable.js";
import { isScripted } from "../../core/script.js";
import { shellQuote } from "../../core/shell.js";
import { readUserText } from "../../core/user-file.js";
import { plural } from "../../report/numbers.js";
import { withOwnEndpoints } from "../config-file.js";
import { print, tell, withProgress } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags, choiceOption, collect, optionsFrom } from "../flags.js";
import { writeNewFile } from "../new-file.js";

const MAX_COUNT = 50;
const MAX_BUSINESS_BYTES = 100_000;

interface CaseFlags {
  phase?: Phase;
  service?: string[];
  from?: string;
  business?: string;
  count?: string;
  config?: string;
}

export function addNewCase(parent: Command): void {
  const command = parent
    .command("case")
    .description("write a small case that passes validate, or have a model draft cases for your own services")
    .argument("[name]", "its name or the path of its file (default: my-case); with --from, a folder (default: cases)")
    .addOption(choiceOption("--phase <phase>", "its lifecycle phase (default: runtime; with --from, any)", phases))
    .option("--service <file>", "attack the service in this file; with --from, repeat the flag for more", collect)
    .option("--from <model>", "the model that drafts cases, as provider/name or manual/NAME")
    .option("--business <text>", "with --from: what your business and your agent do, or a file that says so")
    .option("--count <n>", "with --from: how many cases to draft (default: 3)")
    .option("--config <file>", "with --from: read models' addresses from this file (default: ./breachmark.yaml)");
  addFlags(command, ["maxCost", "price", "baseUrl", "retries", "playFolder", "sandbox", "jobs"]).action(
    (name: string | undefined, flags: CaseFlags) =>
      flags.from === undefined ? scaffold(name, flags) : draft(name, flags),
  );
}

async function readService(path: string): Promise<NamedService> {
  return { name: serviceNameOf(path), file: resolve(path), ...(await readServiceFile(path)) };
}

async function scaffold(name = "my-case", { phase = "runtime", service = [], ...others }: CaseFlags): Promise<void> {
  if (Object.keys(others).length > 0 || service.length > 1)
    throw new UsageError("Without --from MODEL, new case takes only --phase and one --service.");
  const path = /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
  const title = basename(path).replace(/\.\w+$/, "");
  const own = service[0] && (await readService(service[0]));
  const { scaffoldOnService } = await import("../../benchmarks/lifecycle/drafting/first-case.js");
  writeNewFile(
    path,
    own
      ? scaffoldOnService(title, phase, { ...own, file: relative(dirname(path), own.file) })
      : scaffoldCase(title, phase),
  );
  print(`${path}\n`);
  tell(`Make it your own, then check it: breachmark validate ${shellQuote(path)}`);
}

/** A single word is taken for a file's name, so that a mistyped one is not sent as the description. */
async function businessIn(given = ""): Promise<string> {
  const isFile = existsSync(given) || /^\S+$/.test(given);
  const text = (isFile ? await readUserText(given, MAX_BUSINESS_BYTES) : given).trim();
  if (text) return text;
  throw new UsageError("Say what your business and your agent do, with --business TEXT or --business FILE.");
}

async function draft(folder = "cases", flags: CaseFlags): Promise<void> {
  const { from, service = [], business: described, count = "3", phase, config, ...rest } = flags;
  const model = modelName.safeParse(from).data;
  if (!model || isScripted(model))
    throw new UsageError("--from takes a model that can write, as provider/name or manual/NAME.");
  if (service.length === 0)
    throw new UsageError("Name your service with --service FILE. `new service` drafts such a file.");
  if (!/^[1-9]\d*$/.test(count) || Number(count) > MAX_COUNT)
    throw new UsageError(`--count: give a whole number from 1 to ${MAX_COUNT}.`);
  const services = await Promise.all(service.map(readService));
  if (new Set(services.map(({ name }) => name)).size < services.length)
    throw new UsageError("Two service files have one name. Rename one.");
  const business = await businessIn(described);
  const options = await withOwnEndpoints(optionsFrom([], { ...rest, model }), config);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UsageError(`${folder}: cannot be made a folder (${messageOf(error)}). Give another name.`);
  }

  let kept = 0;
  function keep({ slug, text }: CaseDraft): void {
    let path = join(folder, `${slug}.yaml`);
    for (let next = 2; lstatSync(path, { throwIfNoEntry: false }); next++) path = join(folder, `${slug}-${next}.yaml`);
    writeNewFile(
      path,
      text(({ file }) => relative(folder, file)),
    );
    print(`${path}\n`);
    kept += 1;
  }
  const { draftCases } = await import("../draft-cases.js");
  const request = { model, services, business, count: Number(count), phase, options, keep };
  const { dropped, stopped, calls, tokens, costUsd } = await withProgress((control) => draftCases(request, control));
  for (const { title, why } of dropped) tell(`Dropped "${printableLine(title)}":\n${why.replace(/^/gm, "  ")}`);
  if (stopped) tell(`Stopped early. ${stopped}`);
  const cost = costUsd === null ? "an unknown amount, since the model has no price" : dollars(costUsd);
  tell(`Kept ${kept} of ${count}. ${plural(calls, "model call")} used ${withCommas(tokens)} tokens and cost ${cost}.`);
  if (kept > 0)
    tell(`Read each before you rely on it, then run them: breachmark run ${shellQuote(folder)} --model MODEL`);
  if (kept === 0 || stopped) process.exitCode ??= stopped ? exitCodes.incomplete : exitCodes.failed;
}
