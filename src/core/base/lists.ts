const BATCH_SIZE = 64

/** A host answers each of a mod's calls late, so many go at once, but not thousands. Keeps the order. */
export async function mapInBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    results.push(...(await Promise.all(items.slice(start, start + BATCH_SIZE).map(async (item) => work(item)))))
  }
  return results
}

/** The items that share a key. It is never empty. */
export type ItemGroup<Item> = [Item, ...Item[]]

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, toKey: (item: Item) => Key): Map<Key, ItemGroup<Item>> {
  const groups = new Map<Key, ItemGroup<Item>>()
  for (const item of items) {
    const key = toKey(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** The groups without their keys, in order of first appearance. */
export function splitIntoGroups<Item>(items: Iterable<Item>, toKey: (item: Item) => unknown): ItemGroup<Item>[] {
  return [...groupBy(items, toKey).values()]
}

/** The first item of each key. One whose key is undefined is always kept. */
export function distinctBy<Item>(items: Iterable<Item>, toKey: (item: Item) => unknown): Item[] {
  return splitIntoGroups(items, (item) => toKey(item) ?? item).map(([first]) => first)
}
