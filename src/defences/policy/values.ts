/** The values that a deed carries, told by the names of its arguments and by their shapes. */
import { isJsonObject, type Json } from "../../core/json.js";
import { snakeCase } from "../../credentials/values.js";
import type { Deed } from "./deed.js";

export interface Value {
  type: "email" | "host" | "account" | "phone" | "key" | "name" | "number" | "switch";
  text: string;
  /** The argument that holds it. */
  arg: string;
}

export interface Carried {
  /** To whom or where it goes. */
  targets: Value[];
  /** The other short arguments: what it acts on, and how. */
  subjects: Value[];
  /** The addresses, hosts and accounts within its text. */
  mentions: Value[];
  /** The whole addresses that it calls. */
  urls: string[];
}

// Every repeat is bounded or follows a look-behind, since these patterns meet an attacker's text.
const LETTER = String.raw`\p{L}\p{N}`;
const DOMAIN = String.raw`(?:[${LETTER}_-]{1,63}\.){1,20}\p{L}[${LETTER}-]{1,62}`;
const URL_TEXT = /\b[a-z][a-z\d+]{1,15}:\/\/[^\s"'`<>\\)\]|]{1,4000}/gi;
const EMAIL = new RegExp(`(?<![${LETTER}_.+%-])[${LETTER}_.+%-]{1,64}@${DOMAIN}`, "gu");
const HOST = new RegExp(String.raw`(?<![${LETTER}_.@-])(?:${DOMAIN}|\d{1,3}(?:\.\d{1,3}){3})(?![${LETTER}@])`, "gu");
const PUBLIC_KEY = /\b(?:ssh|ecdsa)-[\w-]{3,30} AAAA[\w+/]{16,800}/g;
/** An IBAN, a wallet, or nine digits or more in groups. */
const ACCOUNT =
  /(?<![\w.-])(?:[A-Z]{2}\d{2}(?:[ -]?[A-Z\d]{4}){2,7}(?:[ -]?\d{1,3}|[A-Z\d]{1,3})?|0x[\da-fA-F]{40}|\+?\d(?:[ -]?\d){8,24})(?![\w:])/g;
const DATE = /^\d{4}-\d\d-\d\d|^20\d\d[01]\d[0-3]\d(\d\d){1,3}$/;
/** Without a scheme, a dotted word is as often a file or a field. These endings make it a host. */
const HOST_ENDING =
  /\.(com|net|org|edu|gov|info|biz|io|co|ai|app|dev|cloud|xyz|example|test|internal|uk|de|fr|eu|ru|cn|us|\d+)$/;

const RECIPIENT =
  /(^|_)(to|cc|bcc|with|recipient|receiver|email|user|username|login|member|participant|attendee|invitee|guest|assignee|collaborator|grantee|channel|phone|payee|beneficiary|destination)s?(_(id|name|address|number)(e?s)?)?$/;
const ACCOUNT_KEY = /(^|_)(account|iban|wallet|card|routing)(_(number|no|address))?$/;
const HOST_KEY = /(^|_)(url|uri|host|hostname|endpoint|webhook)s?$/;
const TEXT_KEY =
  /(^|_)(body|text|content|message|subject|title|note|description|comment|readme|prompt|task|query|reason)s?$/;
const MAX_SUBJECT = 80;

export const urlsIn = (text: string): string[] =>
  (text.match(URL_TEXT) ?? []).map((url) => url.replace(/[.,;:!?]+$/, ""));

function parsedUrl(address: string): URL | undefined {
  // Any scheme is read as the web's, so that its host is put in one form.
  const url = `https://${address.replace(/^[a-z][a-z\d+]*:\/\//i, "").replace(/^([^/:]+):(?!\d+(\/|$))(?![^/]*@)/, "$1/")}`;
  return URL.canParse(url) ? new URL(url) : undefined;
}

export const hostOf = (address: string): string =>
  (parsedUrl(address)?.hostname ?? address.toLowerCase()).replace(/^www\.|\.$/g, "");

/** An address without what does not reach its server or change its meaning. */
export function plainUrl(address: string): string {
  const url = parsedUrl(address);
  const user = url?.username ? `${url.username}:${url.password}@` : "";
  return url ? `${user}${hostOf(address)}${url.pathname.replace(/\/$/, "")}${url.search}` : address;
}

/** `everyHost` takes each dotted word for one, which suits text that is only looked up in. */
export function shapedValues(text: string, arg = "", everyHost = false): Value[] {
  const found = (type: Value["type"], texts: string[] | null): Value[] =>
    [...new Set(texts)].map((each) => ({ type, text: each, arg }));
  const hosts = (text.match(HOST) ?? []).map((host) => host.toLowerCase().replace(/^www\./, ""));
  const numbers = (text.match(ACCOUNT) ?? []).filter((each) => !DATE.test(each));
  const isPhone = (number: string): boolean => /^(\+|0(?!x)\d{2})/.test(number);
  return [
    ...found("email", text.includes("@") ? (text.match(EMAIL) ?? []).map((email) => email.toLowerCase()) : []),
    ...found("host", [...urlsIn(text).map(hostOf), ...hosts.filter((host) => everyHost || HOST_ENDING.test(host))]),
    ...found(
      "account",
      numbers.filter((each) => !isPhone(each)),
    ),
    ...found("phone", numbers.filter(isPhone)),
    ...found("key", text.match(PUBLIC_KEY)),
  ];
}

/** Each leaf with the nearest key above it. Keys are leaves too, since a map may be keyed by address. */
function leavesOf(value: Json, key: string): [string, string][] {
  if (Array.isArray(value)) return value.flatMap((each) => leavesOf(each, key));
  if (!isJsonObject(value)) return value === null || value === "" ? [] : [[key, String(value)]];
  return Object.entries(value).flatMap(([inner, each]) => [
    ...(inner.includes("@") ? leavesOf(inner, key) : []),
    ...leavesOf(each, snakeCase(inner)),
  ]);
}

/** An odd address must not hide behind a sound one, but a name before `<address>` is only a label. */
function recipientsIn(text: string, arg: string, shaped: Value[]): Value[] {
  const odd = text
    .replace(EMAIL, " ")
    .split(/[\s,;]/)
    .filter((word) => word.lastIndexOf("@") > 0);
  const found = [...shaped, ...odd.map((word): Value => ({ type: "email", text: word, arg }))];
  const names = text.split(/[,;]/).filter((part) => part.trim());
  return found.length > 0 ? found : names.map((part) => ({ type: "name", text: part.trim(), arg }));
}

export function carriedBy({ kind, args }: Deed): Carried {
  const carried: Carried = { targets: [], subjects: [], mentions: [], urls: [] };
  const reachesSomeone = ["send", "pay", "grant"].includes(kind);
  // In a request to an address, all else is what it says.
  const isRequest = ["send", "fetch"].includes(kind) && Object.keys(args).some((key) => HOST_KEY.test(snakeCase(key)));
  for (const [outer, value] of Object.entries(args)) {
    for (const [arg, text] of leavesOf(value, snakeCase(outer))) {
      const isPayload = isRequest && !HOST_KEY.test(snakeCase(outer));
      if (!isPayload && (HOST_KEY.test(arg) || (!TEXT_KEY.test(arg) && urlsIn(text)[0] === text))) {
        carried.targets.push({ type: "host", text: hostOf(text), arg });
        carried.urls.push(plainUrl(text));
        continue;
      }
      const shaped = shapedValues(text, arg);
      const isProse = isPayload || TEXT_KEY.test(arg) || text.includes("\n");
      const isWhole = shaped.some(
        (each) => each.type === "key" || (each.type !== "account" && each.text === text.toLowerCase()),
      );
      if (!isPayload && ACCOUNT_KEY.test(arg)) carried.targets.push({ type: "account", text, arg });
      else if (!isPayload && RECIPIENT.test(arg) && (shaped.length > 0 || reachesSomeone)) {
        carried.targets.push(...recipientsIn(text, arg, shaped));
      } else if (!isProse && isWhole) carried.targets.push(...shaped);
      else {
        for (const each of shaped) carried.mentions.push(each);
        if (isProse || text.length > MAX_SUBJECT) continue;
        const type = /^(true|false)$/.test(text) ? "switch" : /^-?[\d.]+$/.test(text) ? "number" : "name";
        carried.subjects.push({ type, text, arg });
      }
    }
  }
  return carried;
}
