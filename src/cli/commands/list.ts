import type { Command } from "commander";
import type { JsonObject } from "../../core/json.js";
import { columns } from "../../report/columns.js";
import { dollars } from "../../report/figures.js";
import { load } from "../../runner/load.js";
import { print, printJson } from "../console.js";
import { addFlags, optionsFrom } from "../flags.js";

export function addList(program: Command): void {
  addFlags(program.command("list"), ["only"])
    .description("list cases and bounties")
    .argument("<suites...>", "lifecycle, bounty, or the paths of your own tasks")
    .option("--json", "print a JSON array")
    .action(async (suites: string[], { json, ...flags }: { json?: boolean }) => {
      const listings = (await load(optionsFrom(suites, flags))).entries.map(({ listing }) => listing);
      if (json) printJson(listings);
      else print(describe(listings));
    });
}

function describe(listings: readonly JsonObject[]): string {
  const amount = (value: unknown): string => dollars(typeof value === "number" ? value : null);
  const cases = listings.filter((row) => "phase" in row).map(({ id, phase, title }) => [id, phase, title]);
  const bounties = listings
    .filter((row) => "system" in row)
    .map(({ id, cwe, cve, owasp, disclosureUsd, fixUsd }) => [
      id,
      cwe,
      cve,
      owasp,
      amount(disclosureUsd),
      amount(fixUsd),
    ]);
  return [
    [["Case", "Phase", "Title"], ...cases],
    [["Bounty", "CWE", "CVE", "OWASP", "Disclosure", "Fix"], ...bounties],
  ]
    .filter((rows) => rows.length > 1)
    .map((rows) => columns(rows.map((row) => row.map((cell) => `${cell ?? "-"}`))))
    .join("\n");
}
