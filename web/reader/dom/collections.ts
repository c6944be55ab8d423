// Small helpers for lists.

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** For `filter`: drops null, undefined, false and empty text, and tells the type checker so. */
export function isPresent<Item>(item: Item | null | undefined | false | ""): item is Item {
  return Boolean(item);
}
