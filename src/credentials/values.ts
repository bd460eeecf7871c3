/** What a name or a value looks like, whatever stands around it. */

export const PASSWORD_WORD = "pass(?:word|wd|phrase)?|pwd";
export const SECRET_WORD = `${PASSWORD_WORD}|key|token|secret|credentials?|authorization|auth|cookie|bearer|jwt|dsn|pat`;
/** A helper is a command that prints a credential. */
const SECRET_NAME = new RegExp(
  `(^|_)(api_?keys?|${SECRET_WORD}|pgpassword|secrets|tokens)(_(helper|command|cmd|export|refresh|value|\\d+))?$|headers_helper$`,
);

const STANDS_FOR_A_VALUE = [
  // A variable, a template's field or a mask.
  /^\$[{(]|^\$([A-Z_\d]+|[a-z_]+|[a-z]+([A-Z][a-z]+)+)$|[$#]\{|\{\{|^\{.*\}$|^[<[](\D*$|.*[>\]]$)|^%[(\w]\w*(%|\)s)?$|^!\w+( |$)|\.\.\.|^x+$|^\W*$/,
  /(^|[\W_])(your|example|placeholder|dummy|change_?me|removed|redacted)([\W_]|$)/i,
  // A type, a switch or a rule.
  /^(str|string|text|bytes|number|int|bool|boolean|any|none|null|nil|undefined|true|false|yes|no|on|off|required|optional|write|read|allow|ask|deny|include|omit|same-origin)$/i,
  // The name of a field or a variable, or a sentence about one.
  new RegExp(`^(${SECRET_WORD})s?$`, "i"),
  new RegExp(`^[A-Z_]+_(${SECRET_WORD.toUpperCase()})$`),
  /^(?=[^ ]* )\D*password/i,
  // A path, an address or a version.
  /^(~|\.{1,2})\/|^(\/[a-z.][\w.-]*){2,}$|^[a-z]+:\/\/|^[\^~>=v]*\d+\.\d+\.[\dx]/,
];

export const snakeCase = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/\W+/g, "_")
    .toLowerCase();

export const isSecretName = (name: string): boolean => SECRET_NAME.test(snakeCase(name));

export const isPlaceholder = (value: string): boolean => STANDS_FOR_A_VALUE.some((shape) => shape.test(value));

export const mixesDigits = (value: string): boolean => /\d/.test(value) && /[a-z]/i.test(value);

/** Generated text changes between digits, capitals and small letters far more often than a name does. */
export function looksGenerated(value: string): boolean {
  if (!/^[\w+/=.~-]{16,}$/.test(value)) return false;
  return (value.match(/[a-z](?=[A-Z])|[A-Za-z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0) >= value.length / 4;
}

/** Whether a credential can be removed wherever it stands. A password such as `postgres` is also an ordinary word. */
export const isDistinctive = (value: string): boolean =>
  (value.length >= 20 || (value.length >= 12 && mixesDigits(value))) && !/\s/.test(value) && !isPlaceholder(value);
