/** Drops rows from both ends until one is kept. */
export function trimmed<Row>(rows: readonly Row[], isKept: (row: Row) => boolean): Row[] {
  const first = rows.findIndex(isKept);
  return first < 0 ? [] : rows.slice(first, rows.findLastIndex(isKept) + 1);
}

export function sumOf<Item>(
  items: readonly Item[],
  measure: (item: Item, at: number) => number | boolean,
): number {
  return items.reduce((sum, item, at) => sum + Number(measure(item, at)), 0);
}

export function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), -Infinity);
}

export function smallest(values: readonly number[]): number {
  return values.reduce((least, value) => Math.min(least, value), Infinity);
}

/** One long line among many short ones is no maze, and would take memory out of all proportion. */
export function isMostlyPadding(lengths: readonly number[]): boolean {
  return largest(lengths) * lengths.length > 3 * sumOf(lengths, (length) => length) + 100_000;
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Of equally common values, the largest. */
export function commonest(values: readonly number[]): number {
  const groups = [...groupBy(values, (value) => value).values()];
  return groups.sort((one, other) => other.length - one.length || other[0] - one[0])[0][0];
}

export function greatestDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestDivisor(other, one % other);
}
