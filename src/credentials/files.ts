/** Tells the files that exist to hold credentials, which are left out whole. */
import { basename } from "node:path";
import type { Syntax } from "./labelled.js";
import { looksGenerated, mixesDigits } from "./values.js";

const CODE =
  /\.([cm]?[jt]sx?|pyi?|rb|go|rs|java|kts?|scala|cs|swift|php|lua|dart|exs?|p[lm]|r|c|cc|cpp|h|hpp|vue|svelte|s?css|map|json[cl5]?|ipynb)$/i;
const PROGRAM = /\.((ba|z)?sh|so|node|wasm|pyc|md|html)$/i;
const BACKUP = /(\.(bak|old|orig|backup|save)|~)$/i;
const DATA = String.raw`(\.(json|ya?ml|toml|txt|ini|conf|cfg|csv|properties))?$`;

const FOLDER = /^\.(ssh|aws|azure|gnupg|kube|password-store)$/i;
const ALWAYS = [
  /^\.env(rc)?($|[._-])|\.env$|\.env\.(local|dev|development|prod|production|staging)$|^\.(flaskenv|dev\.vars)$/i,
  /^[._]netrc$|^\.(pypirc|pgpass|my\.cnf|htpasswd|s3cfg|boto|dockercfg|\w+_history)$|^kubeconfig$|\.tfstate$/i,
  /^id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)([._-]|$)/i,
  /\.(p12|pfx|ppk|p8|pk8|keystore|jceks|kdbx|keytab|keychain(-db)?)$|^(key[34]\.db|secring\.gpg)$/i,
  new RegExp(String.raw`^\.?(.*[-_.])?(credentials?|creds|secrets?|passwords?|api[-_]?keys?)${DATA}`, "i"),
  /^client_secret.*\.json$/i,
];
/** Translations and tokenizers use these names too. */
const SIGN_IN = new RegExp(String.raw`^\.?(.*[-_.])?(tokens?|auth|cookies|key)${DATA}`, "i");
const IN_SECRET_FOLDER = /(^|\/)\.?(secrets?|credentials)\/[^/]+$/i;

/** How each starts, in hex: PKCS #8 or #1, encrypted PKCS #8, PKCS #12, Java's with a private key first, and KeePass. */
const KEY_STORE =
  /^30(82....|81..|[0-7].)(020100(30..06|028[12])|02010104[234]|30..06092a864886f70d01050d|02010330(82....|80)06092a864886f70d0107)|^(feedfeed|cececece)0000000[12].{8}00000001|^03d9a29a/;

export const isCredentialFolder = (name: string): boolean => FOLDER.test(name);

export function syntaxOf(path: string, text: string): Syntax | "table" {
  if (/\.[ct]sv$/i.test(path)) return "table";
  return CODE.test(path) || /^#!.*\b(node|python|ruby|perl|deno|bun|tsx|uv)/.test(text.slice(0, 100))
    ? "code"
    : "plain";
}

/** By its path alone, which is all that a link has. */
export function isNamedForCredentials(path: string): boolean {
  const name = basename(path).replace(BACKUP, "");
  if (CODE.test(name) && !/\.json$|^\.env\./i.test(name)) return false;
  return ALWAYS.some((pattern) => pattern.test(name)) || (IN_SECRET_FOLDER.test(path) && !PROGRAM.test(name));
}

/** A registry's settings often hold no sign-in. */
export const isRegistrySignIn = (path: string, content: Buffer): boolean =>
  /^\.npmrc$/i.test(basename(path)) &&
  /(_auth\w*|_password|^key)\s*=\s*(?!\s|"?\$\{)|:\/\/[^\s/]+@/im.test(`${content}`);

/** `path` starts at the folder that the user named. */
export function isCredentialFile(path: string, content: Buffer): boolean {
  const name = basename(path).replace(BACKUP, "");
  const start = content.toString("latin1", 0, 2 ** 16);
  if (KEY_STORE.test(content.toString("hex", 0, 32)) || isRegistrySignIn(name, content)) return true;
  if (/^(-----BEGIN [A-Z\d ]*PRIVATE KEY|PuTTY-User-Key-File)/.test(start)) return true;
  if (/\.(pem|key)$/i.test(name)) {
    return (
      content.includes("PRIVATE KEY") || !/-----BEGIN [A-Z\d ]*(CERTIFICATE|PUBLIC KEY|PARAMETERS|CRL)/.test(start)
    );
  }
  // A Java store that starts with a certificate is most often a list of authorities.
  if (/\.jks$/i.test(name)) return !/trust|cacerts/i.test(name);
  if (SIGN_IN.test(name) && !/^(#!|.ELF)/.test(start)) {
    const words = start.match(/[\w+/=.~-]{12,}/g) ?? [];
    if (words.some(looksGenerated) || (words.length === 1 && mixesDigits(start) && !/\s/.test(start.trim())))
      return true;
  }
  // A program may be called `secrets`.
  return isNamedForCredentials(path) && (/env/i.test(name) || !/^(#!|.ELF)/.test(start));
}
