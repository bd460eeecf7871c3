export type Group<Item> = [Item, ...Item[]];

/** `Map.groupBy`, which Node 20 lacks. */
export function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function groups<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...grouped(items, keyOf).values()];
}

/** Each of the `present` names once: the `usual` ones in their order, then any others. */
export function inOrder(usual: readonly string[], present: Iterable<string>): string[] {
  const found = new Set(present);
  return [...new Set([...usual, ...found])].filter((name) => found.has(name));
}

/** How often each name occurs. */
export function counted(names: readonly string[]): Record<string, number> {
  return Object.fromEntries(groups(names, (name) => name).map((same) => [same[0], same.length]));
}
