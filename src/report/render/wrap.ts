/** Breaks at a space, or else after a slash, or else anywhere. */
export function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const rest = width - 1;
  return text.match(new RegExp(`\\S(?:.{0,${rest}}(?= |$)|\\S{0,${rest}}(?<=/)|\\S{0,${rest}})`, "gu")) ?? [];
}

export function longest(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => Math.max(most, length), 1);
}
