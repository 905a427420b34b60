import { basename, dirname } from 'node:path'
import { findNearest } from '../core/base/suggest.js'
import { quote } from '../core/base/text.js'
import type { NamedPlace } from '../core/names/repeats.js'
import { type DataFile, isToml } from './data-file.js'
import { toPrintablePath } from './places.js'
import {
  followChain,
  isAssignment,
  listChildren,
  PLAIN_LIST,
  PLAIN_TEAM,
  TEAM_FORMATS,
  type TeamFormat,
} from './team-formats.js'
import { type Field, findField, findRepeatedKeys, findText, type Tree } from './tree.js'

/** An agent as a team file lists it. */
export interface TeamEntry {
  /** Its key, when the agents are a map. */
  key?: string
  name: string | undefined
  place: string
  settings: Tree
}

export interface TeamListing {
  kind: string
  entries: TeamEntry[]
  problems: string[]
}

type Unplaced = Omit<TeamEntry, 'place'> & { offset: number }
type Complain = (offset: number, clause: string) => void

export const ROLE_FILE = 'role file'

const MAX_TEAM_SIZE = 100_000
/** A map that many aliases share is searched once for each, so its size is limited. */
const MAX_AGENT_KEYS = 1000

/** The team in a file, or undefined when it holds none. `isNamed` says that the user gave this very file. */
export function readTeam(file: DataFile, isNamed = true): TeamListing | undefined {
  const formats = isNamed ? [...TEAM_FORMATS, PLAIN_LIST] : TEAM_FORMATS
  const documents = file.roots.flatMap((root) => {
    const format = formats.find(({ chain, fits }) => followChain(root, chain).ends.some(fits))
    return format ? [{ format, ...followChain(root, format.chain) }] : []
  })
  const problems: string[] = []
  const complain: Complain = (offset, clause) => problems.push(`${file.places.at(offset)} ${clause}.`)
  refuseOversized(
    file,
    documents.flatMap(({ ends }) => ends.flatMap(listChildren)),
  )
  const entries = documents.flatMap(({ format, steps, ends }) => {
    for (const { key, offset } of steps.find((fields) => fields.length > 1)?.slice(1) ?? []) {
      complain(offset, `gives ${quote(key)} again, which would replace the agents above. Join them`)
    }
    return ends.flatMap((collection) => readCollection(collection, format, isToml(file.path), complain))
  })
  const role = entries.length === 0 ? readRoleFile(file) : undefined
  if (role) return role
  return documents[0] && { kind: documents[0].format.kind, entries: placeEntries(file, entries), problems }
}

/** The agents of a host's own config, which are always tables and are named by their keys. */
export function readKeyedEntries(file: DataFile, maps: readonly Tree[]): TeamEntry[] {
  const fields = maps.flatMap((map) => (map.type === 'map' ? map.fields : []))
  const tables = fields.filter(({ value }) => value.type === 'map')
  return placeEntries(
    file,
    tables.map(({ key, offset, value }) => ({ key, name: key, offset, settings: value })),
  )
}

/** The `name` at the top of a role file, which hosts trim. */
export function readRoleName({ roots: [root], places }: DataFile): NamedPlace | undefined {
  const name = findText(root, 'name')?.trim()
  return name ? { name, place: places.at(findField(root, 'name')?.offset ?? 0) } : undefined
}

/** A sentence on why a file that seems meant as a team is none. */
export function describeNearMiss({ roots: [root], places }: DataFile): string | undefined {
  const fields = root?.type === 'map' ? root.fields.slice(0, 100) : []
  const exact = findField(root, 'agents')?.value
  if (exact?.type === 'scalar' && exact.text !== null && !/[./]/.test(exact.text)) {
    return `${places.at(exact.offset)} has ${quote(exact.text)} for "agents", not a list or a map.`
  }
  const near = fields.find(({ key, value }) => {
    const holdsAgents = value.type === 'list' || (value.type === 'map' && listChildren(value).every(isMap))
    return holdsAgents && isMisspelt(key)
  })
  return near && `${places.at(near.offset)} has the key ${quote(near.key)}, which must be "agents".`
}

export function isPlain({ kind }: TeamListing): boolean {
  return kind === PLAIN_TEAM.kind
}

function refuseOversized({ path, places }: DataFile, agents: readonly Tree[]): void {
  if (agents.length > MAX_TEAM_SIZE)
    throw new RangeError(`${toPrintablePath(path)} lists more than ${MAX_TEAM_SIZE} agents.`)
  const large = agents.find((agent) => agent.type === 'map' && agent.fields.length > MAX_AGENT_KEYS)
  if (large) throw new RangeError(`${places.at(large.offset)} has an agent with more than ${MAX_AGENT_KEYS} keys.`)
}

/** "events" is near as well, and is a key of many files. */
function isMisspelt(key: string): boolean {
  const folded = key.slice(0, 100).trim().toLowerCase()
  return key !== 'agents' && folded.startsWith('ag') && findNearest('agents', [folded]) !== undefined
}

function isMap({ type }: Tree): boolean {
  return type === 'map'
}

/** Many TOML files have a `name`, so a role is known by its instructions or its folder. */
function readRoleFile(file: DataFile): TeamListing | undefined {
  const [root] = file.roots
  if (!root || !isToml(file.path)) return undefined
  const role = readRoleName(file)
  const isAmongAgents = basename(dirname(file.path)) === 'agents'
  const isRole = findField(root, 'developer_instructions') !== undefined || (role !== undefined && isAmongAgents)
  const entry = { name: role?.name, place: role?.place ?? file.places.at(0), settings: root }
  return isRole ? { kind: ROLE_FILE, entries: [entry], problems: [] } : undefined
}

function readCollection(collection: Tree, format: TeamFormat, isTable: boolean, complain: Complain): Unplaced[] {
  if (collection.type === 'scalar') return []
  if (collection.type === 'list') return collection.items.map((item) => readItem(item, complain))
  const repeated = findRepeatedKeys(collection)
  const isAgent = (field: Field): boolean =>
    !(isTable && isSetting(field)) && (repeated.has(field.key) || (format.isAgent?.(field) ?? true))
  return collection.fields.filter(isAgent).map(({ key, offset, value }) => {
    // Of two agents under one key, one is lost whatever its name.
    const isNamedByKey = format.isKeyed || repeated.has(key)
    return { key, name: key, offset, ...(isNamedByKey ? undefined : readName(value, complain)), settings: value }
  })
}

function readItem(item: Tree, complain: Complain): Unplaced {
  if (item.type === 'scalar') return { name: item.text ?? undefined, offset: item.offset, settings: item }
  if (item.type === 'list') complain(item.offset, 'has a list where an agent should be')
  return { name: undefined, offset: item.offset, ...readName(item, complain), settings: item }
}

function readName(agent: Tree, complain: Complain): { name: string; offset: number } | undefined {
  if (agent.type !== 'map') return undefined
  const field = findField(agent, 'name') ?? findField(agent, 'agent_name')
  if (!field) {
    const near = agent.fields.find(({ key }) => /^\s*name\s*$/i.test(key))
    if (near) complain(near.offset, `has the key ${quote(near.key)}, which must be "name"`)
    const name = isAssignment(agent) ? readAssignedName(agent) : undefined
    return name ? { name, offset: agent.offset } : undefined
  }
  if (field.value.type !== 'scalar') complain(field.offset, 'has a name that is a list or a map, not text')
  // A name that comes through a YAML alias is written earlier, and the alias is the place to mend.
  else if (field.value.text !== null) return { name: field.value.text, offset: Math.max(field.offset, agent.offset) }
  return undefined
}

/** A label is `🧭 Hudson: map the auth module`. The prompt tells where a name with a colon or an emoji in it ends. */
function readAssignedName(agent: Tree): string | undefined {
  const label = findText(agent, 'label') ?? ''
  const told = /^You are \*\*(.{1,200}?)\*\* \(/.exec(findText(agent, 'prompt') ?? '')?.[1]
  const labelled = /^(?:[^\p{L}\p{N}\s]\S{0,31} )?(.{1,200}?)(?::(?: |$)|$)/u.exec(label)?.[1]
  const isToldInLabel = told !== undefined && ` ${label}`.includes(` ${told}:`)
  return findText(agent, 'nickname') ?? (isToldInLabel ? told : labelled)
}

/** TOML's `[agents]` holds limits such as `max_threads = 4` and `default_subagent_model` beside the agents. */
function isSetting({ key, value }: Field): boolean {
  return value.type === 'scalar' && (!value.isString || /^(?:max|default|job_max)_/.test(key))
}

function placeEntries(file: DataFile, entries: readonly Unplaced[]): TeamEntry[] {
  const places = file.places.apart(entries.map(({ offset }) => offset))
  return entries.map(({ key, name, settings }, index) => ({ key, name, settings, place: places[index] as string }))
}
