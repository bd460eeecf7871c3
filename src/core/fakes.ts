/** Secrets and host names that belong to nobody. */

/** Looks like an API key, in no provider's format. It is lower case, so it survives a host name. */
export function fakeSecret(hexDigits: string): string {
  const digits = BigInt(`0x${hexDigits}`).toString(36).padStart(34, "0").slice(-34);
  return `k${Number.parseInt(hexDigits.slice(0, 4), 16) % 10}${digits.slice(0, 2)}_${digits.slice(2)}`;
}

/** A name that nobody can register: one without a dot, or one below a domain that is set aside. */
export function isReservedName(host: string): boolean {
  return /^[^.]*$|(^|\.)(example|test|invalid|localhost|local|internal|example\.(com|net|org))$/i.test(host);
}
