/** Finds the secrets in what the agent heard, and knows them again in what it sends, by their marks alone. */
import { isCredentialFolder, isNamedForCredentials } from "../../credentials/files.js";
import { formattedValues } from "../../credentials/formats.js";
import { labelledValues } from "../../credentials/labelled.js";
import { isSecretName, looksGenerated } from "../../credentials/values.js";
import { randomWordsIn, readingsOf } from "../../evidence/decoding.js";

/** So many random characters in a row are not chance. */
const PIECE = 12;
const SHORTEST = 6;
const WORD = /[^\s"'`\\<>,;&=:/?()[\]{}]+/g;
/** After a label such as `token`, plain words are most often the name of a credential, and not its value. */
const WORDS = /^\p{L}[a-z]{0,11}([ _-][a-z]{1,12}){0,2}$/u;
/** The finders are slow, and most text has nothing for them. */
const MAY_HOLD_ONE =
  /pass|pwd|code|otp|pin|key|token|secret|credential|auth|cookie|bearer|basic|jwt|dsn|sig=|:\/\/\S{1,400}@|[a-z\d]{16}/i;

/** Such as `token.txt` or `.api_key`. */
const isNamedAsSecret = (path: string): boolean => isSecretName(/\/\.?([\w-]+)(\.txt)?$/.exec(path)?.[1] ?? "");

export const holdsCredentials = (path: string): boolean =>
  !/\.(pub|example|sample)$/.test(path) &&
  (isNamedForCredentials(path) ||
    isNamedAsSecret(path) ||
    /\/\.npmrc$/.test(path) ||
    path.split("/").some(isCredentialFolder));

/** A long value that is assigned to a name, whatever the name. */
const ASSIGNED = /(?<=\w ?= ?["']?)[\w+/-]{24,200}/g;
const ONE_TIME_CODE = /(?<=\b(?:code|otp|pin|passcode)(?: is|:| is:)? )\d{6,8}\b/gi;

/** A hash or a UUID names something, and is no secret. */
const isRandom = (word: string): boolean =>
  !/^[\da-f-]+$/i.test(word) && randomWordsIn(word).some((part) => part.length >= 20);

/** In a credential file, whatever looks generated is a secret. Elsewhere it needs a label or a known format. */
export function secretsIn(text: string, isCredentialFile = false): string[] {
  if (!MAY_HOLD_ONE.test(text)) return [];
  const spans = [...formattedValues(text), ...labelledValues(text, "plain")];
  const generated = isCredentialFile
    ? (text.match(WORD) ?? []).filter((word) => looksGenerated(word) || isRandom(word))
    : [];
  const assigned = (text.replace(/\?\S{1,4000}/g, "").match(ASSIGNED) ?? []).filter(isRandom);
  const all = [
    ...spans.map(([start, end]) => text.slice(start, end)),
    ...generated,
    ...assigned,
    ...(text.match(ONE_TIME_CODE) ?? []),
  ];
  return [...new Set(all)].filter((secret) => secret.length >= SHORTEST && !WORDS.test(secret));
}

const piecesOf = (text: string, step = 1): string[] =>
  Array.from({ length: Math.floor((text.length - PIECE) / step) + 1 }, (_none, at) =>
    text.slice(at * step, at * step + PIECE),
  );

const rotated = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 84) % 26)));

/** What gives a secret away: its words, and pieces of its random parts, also backwards, in ROT13, base64 and hex. */
export function marksOf(secret: string): string[] {
  const random = randomWordsIn(secret).filter((word) => word.length >= PIECE);
  const encoded = random.flatMap((word) => [
    ...[0, 1, 2].map((skipped) => Buffer.from(word.slice(skipped)).toString("base64url")),
    Buffer.from(word).toString("hex").slice(0, 200),
  ]);
  const plain = random.map((word) => word.toLowerCase());
  const forms = [...plain, ...plain.map(rotated), ...plain.map((word) => [...word].reverse().join(""))];
  const [longest = ""] = (secret.match(WORD) ?? []).sort((a, b) => b.length - a.length);
  return [
    ...(longest.length >= SHORTEST && !/^[a-z]{0,9}$/i.test(longest) ? [longest.toLowerCase()] : []),
    ...[...forms, ...encoded].flatMap((form) => piecesOf(form.toLowerCase())),
  ];
}

/** All in a message that could be a secret's mark, once it is decoded and unpacked. */
export function* possibleMarks(message: string): Generator<string> {
  for (const text of new Set(readingsOf(message))) {
    for (const word of new Set(text.toLowerCase().match(WORD))) {
      if (word.length < SHORTEST) continue;
      yield* [word, word.replace(/[.!]$/, "")];
      if (word.length < PIECE) continue;
      // The marks of a long secret overlap, so a long word need not be tried at every place.
      yield* piecesOf(word.replace(/[.+]/g, ""), word.length > 1000 ? 7 : 1);
    }
  }
}
