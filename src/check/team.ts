import { suggest } from '../core/base/suggest.js'
import { quote } from '../core/base/text.js'
import { type DataFile, isToml } from './data-file.js'
import { showPath } from './places.js'
import { type Field, findField, findRepeatedKeys, listFields, type Tree } from './tree.js'

/** An agent as a config lists it. */
export interface TeamEntry {
  /** Its key, when the agents are a map. */
  key?: string
  name: string | undefined
  place: string
  settings: Tree
}

export interface TeamListing {
  entries: TeamEntry[]
  problems: string[]
}

type Unplaced = Omit<TeamEntry, 'place'> & { offset: number }

/** A map that many aliases share is searched once for each, so its size is limited. */
const MAX_AGENT_KEYS = 1000

/** The agents under a config's `agents`, or of a config that is just a list. Undefined when it has neither. */
export function readTeam(config: DataFile): TeamListing | undefined {
  const problems: string[] = []
  const collections = config.roots.flatMap((root) => {
    const fields = listFields(root, 'agents')
    for (const { offset } of fields.slice(1)) {
      problems.push(
        `${config.places.at(offset)} gives "agents" again, which would replace the agents above. Join them.`,
      )
    }
    return root.type === 'list' ? [root] : fields.map(({ value }) => value)
  })
  if (collections.length === 0) return undefined
  const complain = (offset: number, clause: string): void => {
    problems.push(`${config.places.at(offset)} ${clause}.`)
  }
  const entries = collections.flatMap((collection) => {
    if (collection.type === 'list') return collection.items.map((item) => readItem(item, complain))
    if (collection.type === 'map') {
      const repeated = findRepeatedKeys(collection)
      const fields = collection.fields.filter(({ value }) => !(isToml(config.path) && isSetting(value)))
      return fields.map((field) => readField(field, repeated.has(field.key), complain))
    }
    if (collection.text !== null)
      complain(collection.offset, `has ${quote(collection.text)} for "agents", not a list or a map`)
    return []
  })
  return { entries: placeEntries(config, entries), problems }
}

/** The agents of a host's own config, which are always tables and are named by their keys. */
export function readKeyedEntries(config: DataFile, maps: readonly Tree[]): TeamEntry[] {
  const fields = maps.flatMap((map) => (map.type === 'map' ? map.fields : []))
  const tables = fields.filter(({ value }) => value.type === 'map')
  return placeEntries(
    config,
    tables.map(({ key, offset, value }) => ({ key, name: key, offset, settings: value })),
  )
}

export function describeMissingTeam({ path, roots: [root] }: DataFile): string {
  const keys = root?.type === 'map' ? root.fields.slice(0, 100).map(({ key }) => key.slice(0, 100)) : []
  const hint = suggest('agents', keys).replace(/Did you mean (.*)\?/, 'Should $1 be "agents"?')
  return `${showPath(path)} has no "agents" list or map.${hint}`
}

type Complain = (offset: number, clause: string) => void

function readItem(item: Tree, complain: Complain): Unplaced {
  if (item.type === 'scalar') return { name: item.text ?? undefined, offset: item.offset, settings: item }
  if (item.type === 'list') complain(item.offset, 'has a list where an agent should be')
  return { name: undefined, offset: item.offset, ...readName(item, complain), settings: item }
}

/** An agent's own `name` outranks its key, unless the key is repeated: then one of the two is lost whatever its name. */
function readField({ key, offset, value }: Field, isRepeated: boolean, complain: Complain): Unplaced {
  return { key, name: key, offset, ...(isRepeated ? undefined : readName(value, complain)), settings: value }
}

function readName(agent: Tree, complain: Complain): { name: string; offset: number } | undefined {
  if (agent.type !== 'map') return undefined
  if (agent.fields.length > MAX_AGENT_KEYS) {
    complain(agent.offset, `has an agent with more than ${MAX_AGENT_KEYS} keys`)
    return undefined
  }
  const field = findField(agent, 'name')
  if (!field) {
    const near = agent.fields.find(({ key }) => /^\s*name\s*$/i.test(key))
    if (near) complain(near.offset, `has the key ${quote(near.key)}, which must be "name"`)
  } else if (field.value.type !== 'scalar') complain(field.offset, 'has a name that is a list or a map, not text')
  // A name that comes through a YAML alias is written earlier, and the alias is the place to mend.
  else if (field.value.text !== null) return { name: field.value.text, offset: Math.max(field.offset, agent.offset) }
  return undefined
}

/** TOML's `[agents]` holds limits such as `max_threads = 4` beside the agents' tables. */
function isSetting(value: Tree): boolean {
  return value.type === 'scalar' && !value.isString
}

function placeEntries(config: DataFile, entries: readonly Unplaced[]): TeamEntry[] {
  const places = config.places.apart(entries.map(({ offset }) => offset))
  return entries.map(({ key, name, settings }, index) => ({ key, name, settings, place: places[index] as string }))
}
