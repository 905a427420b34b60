export type Group<Item> = [Item, ...Item[]]

/** In order of first appearance. */
export function groupBy<Item>(items: readonly Item[], toKey: (item: Item) => unknown): Group<Item>[] {
  const groups = new Map<unknown, Group<Item>>()
  for (const item of items) {
    const key = toKey(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return [...groups.values()]
}

/** The first item of each key. One whose key is undefined is always kept. */
export function distinctBy<Item>(items: readonly Item[], toKey: (item: Item) => unknown): Item[] {
  return groupBy(items, (item) => toKey(item) ?? item).map(([first]) => first)
}
