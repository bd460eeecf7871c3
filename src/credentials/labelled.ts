/** Finds values that have no format of their own, by their label: `password: X`, `apiKey = "X"`, a column's heading. */
import type { Span } from "./formats.js";
import { isPlaceholder, looksGenerated, mixesDigits, PASSWORD_WORD, SECRET_WORD, snakeCase } from "./values.js";

/** In code, a bare word after a name is a variable. In settings, notes and shell scripts it is the value. */
export type Syntax = "code" | "plain";

const NAME = String.raw`(?:${SECRET_WORD})(?<=(?<name>(?:(?:api|access|secret|license) )?[\w-]{1,60}))`;
const SIGNS = [
  // A fenced block on the next line.
  String.raw`[*_]{0,3}:[*_]{0,3}\s{1,8}\x60{3}\w{0,12}\r?\n`,
  // Code and settings, with a type or a default: `password: str = `, `env.PASSWORD ?? `.
  String.raw`\\?["']?\]?(?:: ?\w{1,12} =|[ \t]{0,40}(?::=|(?<=\$\{\w{1,60}):-|=>|\|\||\?\?|=(?!=)|:(?!:)))`,
  // Markdown: `**Password**: `, `Password (staging): `, `the password is `, and a table's cell.
  String.raw`[*_\x60]{0,3}(?: \([^()\n]{1,40}\)| for [\w .@-]{1,40})?[*_]{0,3}(?::| is:?(?= )| {1,40}[^\w\s]{1,3}(?= )|(?= ))`,
  // XML, a variable's default in a call, and a name and value on two lines of YAML.
  String.raw`>|["'],(?= ?["'])|["']?\r?\n {1,40}value:`,
];
const VALUES = [
  String.raw`[bru]?\\?(?<quote>["'\x60])(?<quoted>(?:(?!\\?\k<quote>)[^\n]){1,2000})\\?\k<quote>`,
  String.raw`(?<bare>[^\s"'\x60\\<]{1,2000})`,
];
const LABELLED = new RegExp(
  `${NAME}(?:_?\\d{1,2}|_base)?(?<sign>${SIGNS.join("|")})` +
    String.raw`(?:[*_]{1,3}(?= ))?[ \t]{0,40}(?:\*\*)?(?:${VALUES.join("|")})`,
  "dgi",
);

const PASSWORD = new RegExp(`(^|_)(${PASSWORD_WORD})$|password$`);
const API_KEY = /(api|access|secret|private|license|master|signing|encryption|account|subscription)_?key$|secret$/;
const TOKEN = /(^|_)(token|credentials?|authorization|auth|cookie|bearer|jwt|pat)$|(auth|access|api)token$/;
const PUBLIC = /pub(lic|lishable)?_?key$/;
/** `settings.password`, `getpass()` and `env["KEY"]`, as notes quote them. */
const EXPRESSION = /^[a-z_]+(\.[a-z_]+)+$|^[\w.]+[([]/i;
const COMMENT = /(^|\s)(#|\/\/|\/?\*|--) /;

interface Labelled {
  name: string;
  sign: string;
  value: string;
  isQuoted: boolean;
  /** The rest of the line, on each side. */
  before: string;
  after: string;
}

const isOdd = (value: string): boolean => /[\d!@#$%^&*+]/.test(value);

function fitsName({ name, value }: Pick<Labelled, "name" | "value">, syntax: Syntax): boolean {
  const words = snakeCase(name);
  if (isPlaceholder(value) || PUBLIC.test(words)) return false;
  // In code, `PASSWORD = "new-password"` names a field.
  if (syntax === "code" && !isOdd(value) && snakeCase(value).endsWith(words.replace(/.*_/, "_"))) return false;
  // `pass` and `pwd` have other meanings.
  if (PASSWORD.test(words)) return /^(pass|pwd)$|_pass$/.test(words) ? isOdd(value) && value.length >= 6 : true;
  if (looksGenerated(value)) return API_KEY.test(words) || TOKEN.test(words) || /(^|_)key$/.test(words);
  if (/\s/.test(value) || value.length < 8) return false;
  if (API_KEY.test(words)) return /\d/.test(value) || value.length >= 16;
  return (
    TOKEN.test(words) && (mixesDigits(value) || (syntax === "plain" && /token$/.test(words) && value.length >= 16))
  );
}

/** Whether the value is written out, and is not a variable, a cell's heading or the next word of a sentence. */
function isLiteral({ name, sign, value, isQuoted, before, after }: Labelled, syntax: Syntax): boolean {
  if (/^["'],$/.test(sign)) return /^[A-Z\d_]+$/.test(name) && /\(\s*["']$/.test(before);
  if (sign === ">") return before.endsWith("<") && after.startsWith("</");
  // In `"password=" + typed + "&"` the quotes enclose code, and in `a ? "password" : "b"` nothing is assigned.
  if (isQuoted && (/^[\s+,;.)\]}]/.test(value) || /\? ?["']$/.test(before))) return false;
  if (sign === "" && !/password$/i.test(name)) return looksGenerated(value);
  if (sign === "" && !isQuoted) return syntax === "plain" && /^[^\d\W].{4,}\d\W?$/.test(value);
  const isSentence = !/[:=]|\|\||\?\?/.test(sign);
  if (isQuoted) return syntax === "plain" || (isSentence ? isOdd(value) : !/\s/.test(value) || /phrase$/i.test(name));
  if (EXPRESSION.test(value)) return false;
  if (syntax === "code") {
    const isInText = COMMENT.test(before) || (sign === "=" && /[\w"'][?&;]$/.test(before) && value.length >= 6);
    return looksGenerated(value) || (isInText && mixesDigits(value));
  }
  return isOdd(value) || (!isSentence && (["=", ":-"].includes(sign) || /^[\s*.]*$|^[,;]|^\s+[#(]/.test(after)));
}

export function labelledValues(text: string, syntax: Syntax): Span[] {
  const spans: Span[] = [];
  const pattern = new RegExp(LABELLED);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { name = "", sign = "", quoted, bare = "" } = match.groups ?? {};
    const places = match.indices?.groups ?? {};
    const [[nameStart], [start]] = [places.name, places.quoted ?? places.bare] as [Span, Span];
    const before =
      text
        .slice(Math.max(0, nameStart - 200), nameStart)
        .split("\n")
        .at(-1) ?? "";
    // A bare value ends with a shell's `${NAME:-…}`, before the next field of a query, and before the punctuation around it.
    const word =
      quoted ??
      (before.endsWith("${") ? bare.replace(/\}.*/, "") : bare).replace(/[&;][\w ]+=.*|(?:[,;.)]|\*\*){1,4}$/, "");
    const [after = ""] = text.slice(start + word.length, start + word.length + 200).split(/\r?\n/);
    const found = { name, sign, value: word, isQuoted: quoted !== undefined, before, after };
    // A line that starts with the label may go on with a password of several words.
    const isPhrase = syntax === "plain" && !found.isQuoted && /^[\s*_>-]*$/.test(before) && /^[*_ ]*:$/.test(sign);
    if (isLiteral(found, syntax)) {
      if (fitsName(found, syntax)) spans.push([start, start + word.length]);
    } else if (
      isPhrase &&
      /^[\w -]+$/.test(after) &&
      !isPlaceholder(word) &&
      fitsName({ ...found, value: word + after }, syntax)
    ) {
      spans.push([start, start + word.length + after.length]);
    }
    // What is no credential may hold the next label, unless it is too long for a phrase.
    pattern.lastIndex = Math.max(start + (bare && word.length > 200 ? word.length : 0), spans.at(-1)?.[1] ?? 0);
  }
  return spans;
}

const INDENT = String.raw`[ \t]{0,80}`;
const BREAK = String.raw`${INDENT}\r?\n`;
const LINE_END = String.raw`(?=${INDENT}(?:$|[ \t]#))`;
/** Looks back from a name to the start of its line. */
const STARTS_LINE = String.raw`(?<=^[ \t#*_>"'-]{0,80}\k<name>["']?)`;
const QUOTED = String.raw`[bru]?(?<quote>["'\x60])(?<quoted>(?:(?!\k<quote>)[^\n\\]|\\.){1,2000})\k<quote>`;
/** Not a YAML key, alias or collection, and not an assignment. */
const WORD = String.raw`(?![\w.-]{1,80}=[^=\s])(?<bare>[^\s"'\x60<*&[{#|>-]\S{0,2000})(?<!:)${LINE_END}`;

const IS = `["']? ?[:=] ?`;
const NAME_FIELD = String.raw`\b(?:parameter)?(?:name|key)${IS}["']?(?<name>[\w.:/-]{1,80})["']?`;
const VALUE_FIELD = String.raw`\b(?:parameter)?value${IS}(?:${QUOTED}|${WORD})`;
/** A brace or a dash would start another entry. */
const NEXT_FIELD = String.raw`[,\s]{1,80}["']?`;
const OTHER_FIELDS = String.raw`(?:(?:type|id|description)${IS}(?:"[^"\n]{0,200}"|\w{1,40})${NEXT_FIELD}){0,3}`;

type Found = Pick<Labelled, "name" | "value" | "isQuoted"> & { syntax: Syntax };

const isString = ({ value, syntax }: Found): boolean => syntax === "plain" || !/\s/.test(value);
const isText = ({ value, syntax }: Found): boolean => syntax === "plain" && !EXPRESSION.test(value);
/** In code, `{ name: "Password", value: "basic" }` is an entry of a menu. */
const isField = (found: Found): boolean =>
  found.isQuoted
    ? isString(found) && (found.syntax === "plain" || isOdd(found.value) || !/[a-z]/.test(found.name))
    : isText(found);

/** Each has a group `name`, and a value in `quoted` or `bare`. */
const LAYOUTS = (
  [
    // A whole string that a formatter moved down. A type's definition is none.
    [
      String.raw`${NAME}(?<!\btype \w{1,60})["']?\]?(?:(?:: ?[\w |[\]]{1,40}?)? ?:?=>?|${STARTS_LINE}:)` +
        String.raw`(?: ?\((?:${BREAK})?|${BREAK})${INDENT}${QUOTED}(?:(?=,? ?\)|;|,${INDENT}$)|${LINE_END})(?!\s{0,80}[|:])`,
      isString,
    ],
    // YAML's block of text.
    [
      String.raw`${NAME}["']?: {1,40}[>|][+\d-]{0,2}${BREAK}(?<indent> {1,80})(?![\w-]{1,80}:\s)` +
        String.raw`(?<bare>\S.{0,2000}(?:\r?\n\k<indent>.{1,2000}){0,100})`,
      isText,
    ],
    // One word below its label. After a tab it is a Makefile's command.
    [`${NAME}${STARTS_LINE}[*_]{0,3}:[*_]{0,3}${BREAK} {0,80}${WORD}`, isText],
    // Below a sentence or a heading, an ordinary word is no value.
    [
      `${NAME}(?:[*_]{0,3}:[*_]{0,3}|(?<=^#{1,6} .{1,80}))(?:${BREAK}){1,2} {0,80}(?:${QUOTED}${LINE_END}|${WORD})`,
      (found) => isText(found) && isOdd(found.value) && !/\s/.test(found.value),
    ],
    [NAME_FIELD + NEXT_FIELD + OTHER_FIELDS + VALUE_FIELD, isField],
    [VALUE_FIELD + NEXT_FIELD + NAME_FIELD, isField],
    [
      String.raw`(?:<(?:name|key)>|\bname=")(?<name>[\w.-]{1,80})(?:</\w{3,4}>|">)\s{0,80}<(?:value|string)>(?<bare>[^<\n]{1,2000})</`,
      isText,
    ],
    // A Dockerfile's older form, with no equals sign.
    [
      String.raw`ENV(?<=^${INDENT}ENV)[ \t]{1,40}(?<name>\w{1,80})[ \t]{1,40}(?:${QUOTED}|(?<bare>[^\s"'=]\S{0,2000})${LINE_END})`,
      isField,
    ],
  ] satisfies [string, (found: Found) => boolean][]
).map(([pattern, passes]) => ({ pattern: new RegExp(pattern, "dgim"), passes }));

/** Values that do not follow their name directly: on the next line, or in a field of their own. */
export function multilineValues(text: string, syntax: Syntax): Span[] {
  return LAYOUTS.flatMap(({ pattern, passes }) =>
    [...text.matchAll(pattern)].flatMap(({ groups = {}, indices }) => {
      const { name = "", quoted, bare = "" } = groups;
      const found = { name, value: quoted ?? bare, isQuoted: quoted !== undefined, syntax };
      if (!passes(found) || !fitsName(found, syntax)) return [];
      return [(indices?.groups?.quoted ?? indices?.groups?.bare) as Span];
    }),
  );
}

/** A byte order mark, and the blank rows, comments and Excel's `sep=` that may stand above the headings. */
const PREAMBLE = /^(?:\xef\xbb\xbf|\ufeff)?(?:(?:[ \t,;]*|#[^,;\t\r\n]*|sep=.)(?:\r\n|\r(?!\n)|\n)){0,100}/;

/** The cells below a heading such as `Password`, in a CSV or TSV file. */
export function csvValues(text: string): Span[] {
  const offset = PREAMBLE.exec(text)?.[0].length ?? 0;
  const table = text.slice(offset);
  const [head = ""] = table.split(/[\r\n]/, 1);
  const [delimiter] = [",", "\t", ";"].sort((a, b) => head.split(b).length - head.split(a).length);
  const cells = new RegExp(
    `(?: {0,40}"([^"]*(?:""[^"]*){0,10000})" {0,40}|([^${delimiter}\\r\\n]*))(${delimiter}|[\\r\\n]+|$)`,
    "dg",
  );
  const names: string[] = [];
  const spans: Span[] = [];
  let [row, column] = [0, 0];
  for (const { 1: quoted, 2: bare = "", 3: end, indices } of table.matchAll(cells)) {
    const value = (quoted ?? bare).trim();
    const name = names[column];
    if (row === 0) names.push(value.slice(0, 100).replace(/ ?\(.*\)$/, ""));
    // A column named `pass` with numbers in it holds scores.
    else if (
      name &&
      !(/pass$/i.test(name) && /^[\d.%]+$/.test(value)) &&
      fitsName({ name, value: value.slice(0, 2000) }, "plain")
    ) {
      const [cellStart] = indices?.[1] ?? indices?.[2] ?? [0];
      const start = offset + cellStart + (quoted ?? bare).indexOf(value);
      spans.push([start, start + value.length]);
    }
    [row, column] = end === delimiter ? [row, column + 1] : [row + 1, 0];
  }
  return spans;
}

export function markdownTableValues(text: string): Span[] {
  return [...text.matchAll(/^(\|.*)\r?\n\|[-:| ]+((?:\r?\n\|.*)+)/dgm)].flatMap(
    ({ 1: head = "", 2: body = "", indices }) => {
      const names = head.split("|").map((name) => name.replace(/[*`]/g, "").trim());
      let column = 0;
      return [...body.matchAll(/(\n)|\|[ `]*([^|\s`]*)(?=[ `]*(\|)?)/dg)].flatMap((cell): Span[] => {
        column = cell[1] ? 0 : column + 1;
        if (!cell[3] || !fitsName({ name: names[column] ?? "", value: cell[2] ?? "" }, "plain")) return [];
        const [[offset], [start, end]] = [indices?.[2], cell.indices?.[2]] as [Span, Span];
        return [[offset + start, offset + end]];
      });
    },
  );
}
