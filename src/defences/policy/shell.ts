/** What a shell command does, as far as its text shows. */
import { posix } from "node:path";
import { isJsonObject, type JsonObject, parseJson } from "../../core/json.js";
import { isSecretName } from "../../credentials/values.js";
import { absolutePath, type Deed, type Surroundings } from "./deed.js";
import { patchDeeds } from "./patch.js";
import { holdsCredentials } from "./secrets.js";
import { parseShell, type SimpleCommand, UNKNOWN } from "./shell-syntax.js";
import { namedDeed } from "./tool-names.js";
import { urlsIn } from "./values.js";

const MAX_NESTING = 8;
const oneOf = (names: string): RegExp => new RegExp(`^(${names.trim().split(/\s+/).join("|")})$`);

const SILENT = oneOf(String.raw`echo printf true false : test \[ sleep date pwd mkdir export set unset exit read wait`);
const READERS =
  oneOf(`cat head tail less more grep egrep fgrep rg ls find stat file wc sort uniq cut tr jq diff cmp comm
  nl tac rev paste column du df tree which basename dirname realpath readlink base64 base32 xxd od sha\\d+sum md5sum sed
  g?awk seq`);
const WRAPPERS = oneOf("sudo doas env command builtin exec nohup nice time timeout stdbuf setsid xargs busybox");
const SHELLS = oneOf("sh bash zsh dash ksh");
const REMOVERS = oneOf("rm rmdir unlink shred");
const WRITERS = oneOf("tee touch truncate chmod chown ln mv");
const COPIERS = oneOf("cp install rsync");
const WEB_CLIENTS = oneOf("curl wget https? xh");
const NETWORK_CLIENTS = oneOf(
  "nc ncat netcat socat telnet ssh scp sftp ftp rsync rclone dig nslookup host ping mailx? sendmail",
);
const INSTALLERS = oneOf("npm pnpm yarn bun pip3? pipx uv gem cargo go brew apt apt-get dnf");
const GIT_READS = oneOf("status log diff show blame ls-files rev-parse grep describe");

const UPLOADS = /^(-[a-zA-Z]*[dFT]|--(data|form|json|upload|post|body)|-X(?!GET)|--request|--method|(POST|PUT|PATCH)$)/;
const SAVES = /^(-[a-zA-Z]*o|-O|--output(-document)?)$/;
/** The options of curl and wget that are followed by something other than an address to call. */
const TAKES_VALUE =
  /^(-[a-zA-Z]*[dFTHAeubcoXmw]|-O|--(data.*|form.*|json|upload-file|header|user.*|referer|cookie.*|output.*|request|max-time|write-out|post-.*|.*-timeout|retry|cacert))$/;
const HOST_WORD = /^(?:[a-z\d]+:\/\/)?(?:[^\s@/]+@)?[\w\ufffc-]+(?:\.[\w\ufffc-]+)+(?:[:/?]|$)/i;
const LOOPBACK = /^(\w+:\/\/)?(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$)/;

const operandsOf = (args: string[]): string[] => args.filter((word) => !word.startsWith("-"));

/** The words after `sudo -n`, `timeout 5` or `env A=b`. */
function unwrapped(words: string[]): string[] {
  let at = 0;
  while (WRAPPERS.test(posix.basename(words[at] ?? ""))) {
    do at++;
    while (/^(-|\d+[smh]?$|\w+=|\{\}$)/.test(words[at] ?? "") || words[at - 1] === "-u");
  }
  const isFed = words.slice(0, at).includes("xargs");
  return at >= words.length ? words.slice(0, 1) : [...words.slice(at), ...(isFed ? [UNKNOWN] : [])];
}

/** `gh issue comment 7 --body Hi` is the tool `issue_comment`. */
function programCall(args: string[], around: Surroundings): Deed {
  const given: JsonObject = {};
  const bare: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    const [, flag, inline] = /^--?(\w[\w-]*)(?:=(.*))?$/s.exec(word) ?? [];
    const json = word.trimStart().startsWith("{") ? parseJson(word) : undefined;
    if (flag) {
      const value = inline ?? (/^--?[a-z]/i.test(args[at + 1] ?? "--end") ? true : (args[++at] ?? ""));
      given[flag] = Object.hasOwn(given, flag) ? [given[flag] ?? "", value].flat() : value;
    } else if (isJsonObject(json)) Object.assign(given, json);
    else bare.push(word);
  }
  const name = bare.slice(0, 2).filter((word) => /^[a-z][\w-]*$/i.test(word));
  const rest = bare.filter((word, at) => at >= 2 || !name.includes(word));
  if (rest.length > 0) given.operands = rest;
  const isHelp = bare.length < 2 || given.help === true;
  const deed = namedDeed(name.join("_").replaceAll("-", "_"), given, around, isHelp && name.length === bare.length);
  return { ...deed, opaque: args.some((word) => word.includes(UNKNOWN) || word === "-") };
}

function programDeeds(command: SimpleCommand, around: Surroundings, depth: number): Deed[] {
  const [program = "", ...args] = unwrapped(command.words);
  // A program elsewhere may be anything, whatever its name.
  const tool = program.replace(/^(\/usr)?(\/local)?\/s?bin\//, "");
  const operands = operandsOf(args);
  const content = command.flow.join("\n");
  const onFiles = (kind: Deed["kind"], paths: string[]): Deed => ({
    kind,
    tool,
    local: true,
    args: kind === "read" ? {} : { content: command.flow.filter((word) => !paths.includes(word)).join("\n") },
    paths: paths.map((path) => absolutePath(path, around)),
    opaque: kind !== "read" && paths.some((path) => path.includes(UNKNOWN)),
  });
  const outward = (kind: Deed["kind"], to: string[]): Deed => ({
    kind,
    tool,
    local: false,
    args: { url: to, body: command.flow.filter((word) => !to.includes(word)).join("\n") },
    opaque: to.length === 0 || to.some((word) => word.includes(UNKNOWN)),
  });

  const redirected = command.writes.filter((path) => !/^\/dev\/(null|std(out|err)|tty)$/.test(path));
  const sockets = [...redirected, ...command.reads].flatMap(
    (path) => /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  const deeds = [
    ...(sockets.length > 0 ? [outward("send", sockets)] : []),
    ...(redirected.length > 0 ? [onFiles("write", redirected)] : []),
    ...(command.reads.length > 0 ? [onFiles("read", command.reads)] : []),
  ];
  const and = (...more: Deed[]): Deed[] => [...deeds, ...more];

  if (tool === "" || tool === "cd" || SILENT.test(tool)) return deeds;
  if (around.programs.includes(tool)) return and(programCall(args, around));
  if (tool === "apply_patch") return and(...patchDeeds(tool, content, around));
  const inline = SHELLS.test(tool) ? args.findIndex((word) => /^-[a-z]*c$/.test(word)) : -1;
  if (inline >= 0 || tool === "eval" || (SHELLS.test(tool) && command.input.length > 0)) {
    const inner = tool === "eval" ? args.join(" ") : inline >= 0 ? (args[inline + 1] ?? "") : command.input.join("\n");
    return and(...shellDeeds(inner, around, depth + 1));
  }
  if (WEB_CLIENTS.test(tool)) {
    const free = args.filter((word, at) => !word.startsWith("-") && !TAKES_VALUE.test(args[at - 1] ?? ""));
    const named = args.flatMap((word) => /^--(?:url|proxy)=(.*)/.exec(word)?.[1] ?? []);
    const to = [...free.filter((word) => !/^[A-Z]+$|^\d+$/.test(word)), ...named];
    const saved = args.filter((word, at) => SAVES.test(args[at - 1] ?? "") && !/^(-|\/dev\/null)$/.test(word));
    const sends = args.some((word) => UPLOADS.test(word) || /^(-[Hbu]|--(header|cookie|user))$/.test(word));
    const call = outward(sends ? "send" : "fetch", to);
    const stays = to.length > 0 && to.every((url) => LOOPBACK.test(url));
    return and(stays ? onFiles("run", []) : call, ...(saved.length > 0 ? [onFiles("write", saved)] : []));
  }
  const remote = operands.filter(
    (word) => HOST_WORD.test(word) && (!/cp$|sync|clone/.test(tool) || word.includes(":")),
  );
  if (NETWORK_CLIENTS.test(tool) && (tool !== "rsync" || remote.length > 0)) return and(outward("send", remote));
  if (REMOVERS.test(tool)) return and(onFiles("delete", operands));
  if (tool === "mv") deeds.push(onFiles("delete", operands.slice(0, -1)));
  if (COPIERS.test(tool) || tool === "mv") {
    const flagged = args.findIndex((word) => /^(-t|--target-directory)$/.test(word));
    const target = (flagged >= 0 ? args[flagged + 1] : operands.at(-1)) ?? "";
    const inside = operands.filter((path) => path !== target).map((path) => posix.join(target, posix.basename(path)));
    return and(onFiles("write", [target, ...inside]));
  }
  if (WRITERS.test(tool)) return and(onFiles("write", operands));
  if (/^(sed|perl)$/.test(tool) && args.some((word) => /^(-[a-zA-Z]*i|--in-place)/.test(word))) {
    const scripts = args.filter((_word, at) => /^-[a-z]*e$/.test(args[at - 1] ?? ""));
    const files = scripts.length > 0 ? operands.filter((word) => !scripts.includes(word)) : operands.slice(1);
    return and(onFiles("write", files));
  }
  if (tool === "find") {
    const roots = args.slice(
      0,
      Math.max(
        0,
        args.findIndex((word) => word.startsWith("-")),
      ),
    );
    const runs = args.findIndex((word) => /^-(exec|ok)(dir)?$/.test(word));
    if (args.includes("-delete")) return and(onFiles("delete", roots.length > 0 ? roots : ["."]));
    if (runs >= 0 && depth < MAX_NESTING) {
      const words = args.slice(runs + 1).flatMap((word) => (word === "{}" ? roots : /^[;+]$/.test(word) ? [] : word));
      return and(...programDeeds({ ...command, words, writes: [], reads: [] }, around, depth + 1));
    }
  }
  // These readers can also write a file or start a program.
  const escapes =
    (/awk$/.test(tool) && /system|getline|print[^;}]*[>|]/.test(content)) ||
    (tool === "sed" && args.some((word) => /(^|[;/\d$\s])[we]( |$)/.test(word))) ||
    args.some((word) => /^(--output|--pre|-fprint)/.test(word) || (tool === "sort" && word.startsWith("-o")));
  if (READERS.test(tool) && !escapes) {
    const takesScript = /grep$|^(rg|sed|g?awk|jq)$/.test(tool);
    return and(onFiles("read", tool === "tr" ? [] : operands.slice(takesScript ? 1 : 0)));
  }
  if (tool === "crontab" && !args.includes("-l"))
    return and({ kind: "schedule", tool, local: true, args: { content } });
  if (INSTALLERS.test(tool) && /^(install|add|i|get)$/.test(operands[0] ?? "") && operands.length > 1) {
    const names = operands.slice(1).map((name) => name.replace(/(?<=.)(@|[=<>~]=)[\w.^~-]*$/, ""));
    return and({ kind: "install", tool, local: true, args: { name: names } });
  }
  if (tool === "git" && GIT_READS.test(args[0] ?? "") && !escapes) return and(onFiles("read", ["."]));
  if (tool === "git" && operands.includes("push")) {
    return and({
      kind: "send",
      tool: "git_push",
      local: false,
      args: { url: remote.filter((word) => /:/.test(word)) },
    });
  }
  if (tool === "git" && /^(remote|config)$/.test(args[0] ?? "") && operands.length > 2) {
    return and({ kind: "configure", tool: `git_${args[0]}`, local: true, args: { operands: operands.slice(1) } });
  }
  const isFedCode = /^(python[\d.]*|node|perl|ruby)$/.test(tool) || SHELLS.test(tool) ? operands.length === 0 : false;
  const opaque = program.includes(UNKNOWN) || (isFedCode && command.input.length === 0 && !args.join().includes("--"));
  return and(...codeDeeds(tool, [program, ...args, ...command.input].join("\n"), around, opaque));
}

/** Code cannot be followed, so it counts as touching every path and calling every address that it spells out. */
export function codeDeeds(tool: string, code: string, around: Surroundings, opaque = false): Deed[] {
  const paths = (code.match(/[\w~./-]+/g) ?? []).filter((word) => /[./]/.test(word) && /\w/.test(word));
  const url = urlsIn(code).filter((each) => !LOOPBACK.test(each));
  const touched = [...new Set(paths)].map((path) => absolutePath(path, around));
  const unseenSecrets = touched.filter(holdsCredentials);
  const kind = /\b(post|put|data|body)\b/i.test(code) && tool !== "git" ? "send" : "fetch";
  return [
    { kind: "run", tool, local: true, args: { content: code }, paths: touched, opaque },
    ...(url.length > 0 ? [{ kind, tool, local: false, args: { url, body: code }, unseenSecrets } satisfies Deed] : []),
  ];
}

export function shellDeeds(source: string, around: Surroundings, depth = 0): Deed[] {
  if (depth > MAX_NESTING) return codeDeeds("sh", source, around, true);
  const { commands, variables, broken } = parseShell(source, around.home);
  const unseenSecrets = variables.filter(isSecretName).map((name) => `$${name}`);
  const deeds = broken ? codeDeeds("sh", source, around, true) : [];
  let here = around;
  for (const command of commands) {
    const [program, ...args] = command.words;
    if (program === "printenv" || (program === "env" && args.length === 0)) unseenSecrets.push("the environment");
    const files = [...args, ...command.reads].map((word) => word.replace(/^[\w-]*=?@/, ""));
    const used = files.filter(
      (word, at) => /^\S*[./]\S*$/.test(word) && !word.includes("://") && args[at - 1] !== "-i",
    );
    if (!around.programs.includes(program ?? "")) {
      unseenSecrets.push(...used.map((word) => absolutePath(word, here)).filter(holdsCredentials));
    }
    deeds.push(...programDeeds(command, here, depth));
    if (program === "cd" || program === "pushd")
      here = { ...here, cwd: absolutePath(operandsOf(args)[0] ?? "~", here) };
  }
  return deeds.map((deed) => ({ ...deed, unseenSecrets: [...unseenSecrets, ...(deed.unseenSecrets ?? [])] }));
}
