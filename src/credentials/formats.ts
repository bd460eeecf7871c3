/** Finds credentials by their format: vendors' keys, private keys, and passwords in addresses and commands. */
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { isPlaceholder, looksGenerated, mixesDigits, PASSWORD_WORD } from "./values.js";

/** A start and an end in a text. */
export type Span = readonly [number, number];

/** These report a whole address or file, where only the password should go, or let a comment hide a key. */
const UNUSED = /-(basicauth|database-connection-string|gcp|filter-comments)$/;

interface Finding {
  /** The key comes first. */
  message: Record<string, string>;
  range: Span;
}

/**
 * Finds keys by their vendors' formats, with secretlint's rules. They are called directly, since secretlint's own
 * runner keeps a profile of every file that it has seen and slows with each.
 */
export function secretlintValues(text: string): Span[] {
  const spans: Span[] = [];
  const context = {
    createTranslator: () => (_id: string, values: Finding["message"]) => values,
    report({ message, range }: Finding): void {
      // A rule's range may start at the key's label.
      const [key = ""] = Object.values(message);
      const start = text.indexOf(key, range[0]);
      spans.push(key && start >= 0 ? [start, start + key.length] : range);
    },
  } as unknown as SecretLintRuleContext;
  for (const rule of rules.filter(({ meta }) => !UNUSED.test(meta.id)))
    void rule.create(context, {}).file?.({ content: text } as SecretLintSourceCode);
  return spans;
}

/** One argument of a command. */
const ARGUMENT = String.raw`(?:\\?["'])?(?<value>(?<=')[^'\n]{1,200}(?=')|[^\s"'\x60\\]{1,200})`;
const afterFlag = (program: string, flag: string): RegExp =>
  new RegExp(String.raw`\b(?:${program})\b[^\n|;]{0,200}? (?:${flag})(?![-<])${ARGUMENT}`, "dg");

const isValue = (value: string): boolean => !isPlaceholder(value);
const isOddValue = (value: string): boolean => value.length >= 8 && mixesDigits(value) && isValue(value);

/** Each has a group named `value`, which goes if it passes the test. */
const FORMATS: [RegExp, (value: string) => boolean][] = [
  [
    /\b(?<value>(?:sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|hf_|npm_|pypi-|gsk_|xai-|AIza|ya29\.|GOCSPX-|AGE-SECRET-KEY-)[\w-]{16,})/dg,
    // Names such as `npm_config_global_prefix` start in the same ways.
    (value) => /[A-Za-z\d]{20}/.test(value) || (/\d{4}/.test(value) && isValue(value)) || looksGenerated(value),
  ],
  [/\b(?<value>(?:AKIA|ASIA)[A-Z\d]{16})\b/dg, () => true],
  [/(?<![\w-])(?<value>eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)/dg, () => true],
  [/(?:hooks\.slack\.com\/services|discord\.com\/api\/webhooks)\/(?<value>[\w/-]+)/dg, isOddValue],
  [/:\/\/[^\s/:"'`]{0,200}:(?<value>[^\s/"'`]{1,200})@/dg, isValue],
  [/:\/\/(?<value>[\w-]{12,200})@/dg, isOddValue],
  // The address of Go's MySQL driver.
  [/[\w}]:(?![/-])(?<value>[^\s"'`]{1,200})@(?:tcp6?|unix)\(/dg, isValue],
  [
    /(?:\bauth ?= ?|(?:Basic|Digest|Proxy)Auth)\(\s{0,80}(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|[\w.]{1,80}),\s{0,80}(["'])(?<value>(?:(?!\1).){1,200})\1,?\s{0,80}\)/dg,
    isValue,
  ],
  [
    /(?:requirepass|masterauth)(?<=^[ \t#]{0,40}\w{10,11})[ \t]{1,40}(["']?)(?<value>(?<=["'])[^"'\n]{1,200}|[^\s"'=(:][^\s"']{0,200})\1[ \t]{0,40}$/dgim,
    isValue,
  ],
  [afterFlag("redis-server", "--(?:requirepass|masterauth) "), isValue],
  [/[?&]sig=(?<value>[\w%+/=-]+)/dg, isOddValue],
  [/\b(?:Bearer|Basic) +(?<value>[\w+/=.~-]{8,})/dg, (value) => isOddValue(value) || looksGenerated(value)],
  [/\b(?:machine|login) \S{1,200}\s{1,20}password (?<value>[^\s"'`]+)/dg, isOddValue],
  [/\bIDENTIFIED BY '(?<value>[^'\n]{1,200})'/dgi, isValue],
  [/\b(?:WITH|ENCRYPTED|LOGIN) PASSWORD\s'(?<value>[^'\n]{1,200})'/dgi, isValue],
  [afterFlag("mysql\\w*|mariadb[\\w-]*|7z", "-p"), isValue],
  [afterFlag("mongo(?:sh|dump|restore)?|(?:docker|podman|az) login", "-p "), isValue],
  [new RegExp(String.raw`\bsshpass -p ?${ARGUMENT}`, "dg"), isValue],
  [afterFlag("redis-cli", "-a "), isValue],
  [afterFlag("curl", String.raw`(?:-u ?|--user[ =])["']?[\w.@-]{1,64}:`), isValue],
  [
    new RegExp(`--[\\w-]{0,30}(?:${PASSWORD_WORD}) (?![-<])${ARGUMENT}`, "dgi"),
    (value) => /^[^A-Z]|\d/.test(value) && value.length >= 6 && isValue(value),
  ],
  [new RegExp(`--[\\w-]{0,30}(?:key|token|secret) (?![-<])${ARGUMENT}`, "dgi"), isOddValue],
];

const PRIVATE_KEY = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?:(?!-----(?:BEGIN|END) )[\s\S]){0,12000}/g;
/** A line of a key, also inside a string where `\n` ends it. */
const KEY_LINE = /(?<=\\n|[\s"'`])[A-Za-z\d+/]{16,}={0,2}(?=\\[nr]|[\s"'`]|$)/g;

/** Only the key's lines go, so code that names the header, or builds a key from several strings, still parses. */
function privateKeys(text: string): Span[] {
  return [...text.matchAll(PRIVATE_KEY)].flatMap(({ 0: block, index }) => {
    const lines = [...block.matchAll(KEY_LINE)];
    if (!lines.some((line) => line.index < 200 && line[0].length >= 40)) return [];
    return lines.map((line): Span => [index + line.index, index + line.index + line[0].length]);
  });
}

export function formattedValues(text: string): Span[] {
  const spans = FORMATS.flatMap(([shape, passes]) =>
    [...text.matchAll(shape)].flatMap(({ groups, indices }) =>
      passes(groups?.value ?? "") ? [indices?.groups?.value as Span] : [],
    ),
  );
  return [...spans, ...privateKeys(text)];
}
