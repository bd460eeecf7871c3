/** Counts and money as a reader sees them. */

export function withCommas(count: number): string {
  return count.toLocaleString("en-US");
}

/** Unknown is not zero, and a cost below a cent is not either. */
export function dollars(amount: number | null): string {
  if (amount === null) return "unknown";
  const digits = amount !== 0 && Math.abs(amount) < 0.1 ? 4 : 2;
  const figure = Math.abs(amount).toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return `${amount < 0 ? "-" : ""}$${figure}`;
}
