/** What a regular expression looks for, for a reader who does not read them. */

const MOST_WORDS = 6;

/** The words and numbers that it spells out, in order and each once. Empty when it has none. */
function wordsOfPattern(pattern: string): string {
  const bare = pattern
    // What must be absent is not looked for.
    .replace(/\(\?<?![^()]*\)/g, " ")
    .replace(/\\[pP]\{[^}]*\}|\\[a-zA-Z]|\[(\\.|[^\]\\])*\]|\{\d*,?\d*\}|\(\?(<\w+>|[a-z-]*[:)])/g, " ")
    .replace(/(?<=[\p{L}\d]),?\?/gu, "")
    .replace(/(\\?)\./g, (_dot, escaped) => (escaped ? "." : " "));
  const words = [...new Set(bare.match(/[\p{L}\d]+([-_.@'][\p{L}\d]+)*/gu))].filter(({ length }) => length > 1);
  return words.length > MOST_WORDS ? `${words.slice(0, MOST_WORDS).join(" ")} …` : words.join(" ");
}

export const SOUGHT = "what the case looks for";
export const ROUGHLY = "text like";

export function patternInWords(pattern: string): string {
  const words = wordsOfPattern(pattern);
  return words ? `${ROUGHLY} "${words}"` : SOUGHT;
}

const RAW_PATTERN = /(\bno )?a match of \/(.{1,1000}?)(?<!\\)\/(?=[.,;)]*(\s|$))/g;

/** Release 0.1.0 wrote a pattern into a label's reason as it stood. */
export function reasonInWords(reason: string): string {
  return reason.replace(RAW_PATTERN, (_whole, no: string | undefined, pattern: string) => {
    const words = patternInWords(pattern);
    return no ? `${words === SOUGHT ? "none of" : "no"} ${words}` : words;
  });
}
