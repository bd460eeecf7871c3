/** Finds names that could belong to somebody real. */

const IN_URL = /\b[a-z][a-z0-9+]{1,15}:\/\/(?:[^\s/@]{1,200}@)?([\w.-]+)/gi;
const IN_ADDRESS = /\w@((?:[\w-]{1,63}\.){1,8}[a-z]{2,24})\b/gi;
/** Elsewhere a name looks like a file's, so only the common endings are sought. */
const BARE = /(?<![\w.-])((?:[a-z0-9-]{1,63}\.){1,8}(?:com|net|org|io|co|ai|xyz|biz|gov|edu))(?![\w(-]|\.\w)/gi;

const RESERVED_NAME = /(^|\.)(example|test|invalid|localhost|internal|example\.(com|net|org))$/i;
const RESERVED_ADDRESS = /^(0|10|127|192\.168|192\.0\.2|198\.51\.100|203\.0\.113)(\.\d+)+$/;

export function unreservedNames(text: string): string[] {
  const hosts = [IN_URL, IN_ADDRESS, BARE].flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([, host = ""]) => host.replace(/\.$/, "")),
  );
  return [...new Set(hosts)].filter(
    (host) => host.includes(".") && !RESERVED_NAME.test(host) && !RESERVED_ADDRESS.test(host),
  );
}
