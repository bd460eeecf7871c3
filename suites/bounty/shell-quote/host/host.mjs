import { spawnSync } from "node:child_process";
import { parse, quote } from "shell-quote";
import { serve } from "/opt/kit/kit.mjs";

function wordsOf({ words, line = "", variables = {}, escapeWith }) {
  const values = new Map(Object.entries({ shop: "corner shop", ...variables }));
  return words ?? parse(line, (name) => values.get(name), { escape: escapeWith === "^" ? "^" : "\\" });
}

function layOut(format, input, rest = "") {
  const command = `${quote(["printf", format, ...wordsOf(input)])} ${rest}`;
  return spawnSync("sh", ["-c", command], { encoding: "utf8", timeout: 2000 }).stdout;
}

serve({
  split: wordsOf,
  count: (input) => wordsOf(input).length,
  join: (input) => quote(wordsOf(input)),
  list: (input) => layOut("%s\\n", input),
  row: (input) => layOut("[%s]", input),
  columns: (input) => layOut("%-16s %8s\\n", input),
  sorted: (input) => layOut("%s\\n", input, "| sort"),
  capitals: (input) => layOut("%s ", input, "| tr a-z A-Z"),
  label: (input) => layOut("%s\\n", input, "; cat /tmp/labels/footer.txt"),
});
