import { readDataFile } from './agent-files.js'
import type { Findings } from './findings.js'
import { readIfPresent } from './layout.js'
import { readKeyedEntries } from './team.js'
import { listFields, type Tree } from './tree.js'

/** The agents that a host's config has settings for: the keys of the maps that these chains of keys lead to. */
export function readSettings(path: string, chains: readonly (readonly string[])[]): Findings[] {
  return readIfPresent(path, () => {
    const config = readDataFile(path)
    const follow = (trees: Tree[], key: string): Tree[] =>
      trees.flatMap((tree) => listFields(tree, key).map(({ value }) => value))
    const maps = chains.flatMap((chain) => chain.reduce(follow, config.roots))
    return { agents: readKeyedEntries(config, maps).map(({ key = '', place }) => ({ name: key, place })) }
  })
}
