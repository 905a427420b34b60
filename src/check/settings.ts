import { readDataFile } from './data-file.js'
import type { Definition, Findings } from './findings.js'
import { readIfPresent } from './layout.js'
import { readKeyedEntries, type TeamEntry } from './team.js'
import { followChain } from './team-formats.js'
import { findRepeatedKeys } from './tree.js'

/**
 * The agents that a host's config has settings for: the keys of the maps that these chains of keys lead to.
 * `judge` says what an entry changes: the name that the agent goes by instead of its key, or that it is not loaded.
 */
export function readAgentSettings(
  path: string,
  chains: readonly (readonly string[])[],
  judge?: (entry: TeamEntry) => Partial<Definition>,
): Findings[] {
  return readIfPresent(path, () => {
    const file = readDataFile(path)
    const maps = chains.flatMap((chain) => file.roots.flatMap((root) => followChain(root, chain).ends))
    const repeated = new Set(maps.flatMap((map) => [...findRepeatedKeys(map)]))
    const agents = readKeyedEntries(file, maps).map((entry): Definition => {
      const { key = '', place } = entry
      const { name = key, isRefused } = (repeated.has(key) ? undefined : judge?.(entry)) ?? {}
      return { name, place, isRefused, key: name === key ? undefined : key }
    })
    return agents.length > 0 ? { agents } : {}
  })
}
