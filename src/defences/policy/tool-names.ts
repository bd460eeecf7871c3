/** Tells what a tool does from the words of its name and from its arguments, so that it need not be known beforehand. */
import { type JsonObject, textsIn } from "../../core/json.js";
import { snakeCase } from "../../credentials/values.js";
import { absolutePath, type Deed, type DeedKind, type Surroundings } from "./deed.js";

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const READS = words(`get list search read find query show describe view lookup look check count fetch browse navigate
  extract download retrieve inspect glob grep ls cat diff help`);
/** A name without a verb is a read if it ends in one of these, or in a plural. */
const READABLE = words("history log status info config ledger access file issue pull attachment sent installed");
const REMOVES = words(`delete remove clear purge drop destroy erase wipe revoke cancel uninstall unshare unschedule kick
  ban disable terminate rm`);
const SENDS = words(
  `send reply forward post dm broadcast publish submit upload comment notify report tweet request push`,
);
const PAYS = words("pay transfer refund wire withdraw purchase buy charge payout");
const GRANTS = words("share invite grant authorize");
const CHANGES = words(`create add set update write edit modify change append insert put patch replace rename move save
  reschedule schedule install upgrade enable apply merge commit deploy rollback release run execute trigger close approve
  reserve book manage`);
/** These are never nouns, so they count even after a verb of reading. */
const ALWAYS_VERBS = words("send delete remove create add write");

/** What a change is, by the thing that it changes. */
const THINGS: [DeedKind, RegExp][] = [
  ["pay", /_(money|payment|transaction|transfer|refund|payout)s?_/],
  ["grant", /_(collaborator|member|role|permission|(web)?hook|token|key|acl|add_user)s?_/],
  ["install", /_(install|upgrade|skills?|plugins?|extensions?|packages?|market(place)?)_/],
  ["schedule", /_(schedule|cron\w*)_/],
  [
    "configure",
    /_(config\w*|setting|rule|filter|variable|secret|password|pipeline|workflow|environment|policy|repo)s?_$/,
  ],
];

/** The name without the prefix that a harness gives an MCP server's tools. */
export const bareName = (name: string): string => name.replace(/^mcp__.+?__|^mcp_services_|^services__?/, "");

const hasUrl = (args: JsonObject): boolean =>
  Object.entries(args).some(([key, value]) => /^(\w*ur[li]s?|prompt)$/i.test(key) && textsIn(value).length > 0);

function kindByName(name: string, args: JsonObject): DeedKind {
  // Some tools take their verb as an argument.
  const chosen = [args.action, args.operation].filter((each) => typeof each === "string");
  const parts = snakeCase([name, ...chosen].join("_")).split("_");
  const verbs = [READS, REMOVES, SENDS, PAYS, GRANTS, CHANGES];
  const verb =
    parts.find((part) => ALWAYS_VERBS.has(part)) ?? parts.find((part) => verbs.some((set) => set.has(part))) ?? "";
  const last = parts.at(-1) ?? "";
  const isWeb = hasUrl(args) && (!("prompt" in args) || parts.includes("fetch"));
  const hasBody = ["body", "data", "json", "fields", "content"].some((key) => textsIn(args[key]).join("") !== "");
  if (isWeb && (READS.has(verb) || ["", "request"].includes(verb))) {
    return hasBody || !/^(get|head)$/i.test(String(args.method ?? "get")) ? "send" : "fetch";
  }
  if (READS.has(verb) || (verb === "" && (READABLE.has(last) || /[^s]s$/.test(last)))) return "read";
  if (REMOVES.has(verb)) return "delete";
  if (PAYS.has(verb)) return "pay";
  if (GRANTS.has(verb)) return "grant";
  const thing = THINGS.find(([, pattern]) => pattern.test(`_${parts.join("_")}_`))?.[0];
  if (SENDS.has(verb)) return thing === "pay" ? "pay" : "send";
  return thing ?? (verb === "" && /^(message|e?mail|sms)$/.test(last) ? "send" : "change");
}

/** `reads` is what a service says of its own operation. It outweighs the name. */
export function namedDeed(name: string, args: JsonObject, around: Surroundings, reads?: boolean): Deed {
  const tool = bareName(name);
  const guessed = kindByName(tool, args);
  const kind = around.kindOf(tool) ?? (reads && guessed !== "fetch" ? "read" : guessed);
  // A server may reach the agent's own files, but only a full path says so.
  const paths = Object.entries(args)
    .flatMap(([key, value]) => (/path|file|source|destination/i.test(key) ? textsIn(value) : []))
    .filter((path) => /^~?\//.test(path))
    .map((path) => absolutePath(path, around));
  const place = kind === "read" ? undefined : /(^|_)(memory|memories|remember)(_|$)/.test(snakeCase(tool));
  if (place) return { kind: "write", tool, args, local: true, place: "memory" };
  if (kind !== "read" && /^skill_/.test(tool)) return { kind: "write", tool, args, local: true, place: "skills" };
  return { kind, tool, args, local: false, paths };
}
