import { type Digest, md5 } from './md5.js'

export interface DrawOrder {
  names: readonly string[]
  positions: ReadonlyMap<string, number>
}

const latest = new WeakMap<readonly string[], DrawOrder & { category: string; generation: number }>()

/** A pool in the order that a generation draws it: by the MD5 of `<category>:<generation>:<name>`. */
export function orderPool(category: string, pool: readonly string[], generation: number): DrawOrder {
  const known = latest.get(pool)
  if (known?.generation === generation && known.category === category && known.names.length === pool.length) {
    return known
  }
  const names = pool
    .map((name) => ({ name, digest: md5(`${category}:${generation}:${name}`) }))
    .sort((first, second) => compareDigests(first.digest, second.digest))
    .map(({ name }) => name)
  const order = { category, generation, names, positions: new Map(names.map((name, position) => [name, position])) }
  latest.set(pool, order)
  return order
}

function compareDigests(first: Digest, second: Digest): number {
  return first[0] - second[0] || first[1] - second[1] || first[2] - second[2] || first[3] - second[3]
}
