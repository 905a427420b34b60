import type { Format } from '../base/document.js'
import { isObject, type JsonObject } from '../base/json.js'
import type { ProcessMark } from '../base/machine.js'
import { cutToCodePoints, toOneLine } from '../base/text.js'

export type AgentState = 'running' | 'completed' | 'failed' | 'stopped'

export interface AgentRecord {
  /** The host's id for the agent, or for its dispatch where the host gives it none. */
  id: string
  /** The handle, or the name that the dispatch came with. */
  name: string
  /** The name that it had before it was given this one. */
  formerName?: string
  /** Present when we drew the name. */
  category?: string
  emoji?: string
  bio?: string
  role: string
  /** The dispatch's short description. Never any part of its prompt: empty where the host has only that. */
  task: string
  state: AgentState
  startedAt: number
  endedAt?: number
  parentId?: string
  transcript?: string
}

export interface SessionKey {
  /** The key of a host's profile, perhaps of one that only a later version knows. */
  host: string
  id: string
}

/** What reports on a session, and so what can deliver a title to it. */
export type Route = 'plugin' | 'hooks'

export interface SessionFacts extends SessionKey {
  route: Route
  /** The session's working directory. */
  project: string
  /** The host process. The session is live while it runs, unless `endedAt` is set. */
  process?: ProcessMark
  title?: string
  transcript?: string
  /** The folder in which its host lists live sessions, which the host's environment can move. */
  registry?: string
  /** The id of a process in which a title can be applied only as the session ends. */
  titlesWaitIn?: number
  endedAt?: number
}

export interface SessionRecord extends SessionFacts {
  startedAt: number
  updatedAt: number
  /** Where the session's host looks for the user's own config. */
  configs?: string[]
  /** The latest processes that have run it by this route. Two may run it at once. */
  pids?: number[]
  agents: AgentRecord[]
}

const MAX_TEXT_LENGTH = 200

/** Optional fields that an agent loses when it is put without them. */
const OWN_FIELDS = ['category', 'emoji', 'bio', 'endedAt', 'parentId', 'transcript']

export const SESSION_FORMAT: Format<SessionRecord> = {
  what: 'session record',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & SessionRecord =>
    hasStrings(value, ['host', 'id', 'project']) &&
    typeof value.updatedAt === 'number' &&
    hasOptionalStrings(value, ['title', 'transcript', 'registry']) &&
    [value.configs, value.pids].every((list) => list === undefined || Array.isArray(list)) &&
    isAgentList(value.agents),
}

export function isAgentList(value: unknown): value is AgentRecord[] {
  const isAgent = (agent: JsonObject): boolean =>
    hasStrings(agent, ['id', 'name', 'role', 'task', 'state']) && hasOptionalStrings(agent, ['emoji', 'bio'])
  return Array.isArray(value) && value.every(isAgent)
}

export function hasStrings(value: unknown, keys: readonly string[]): boolean {
  return isObject(value) && keys.every((key) => typeof value[key] === 'string')
}

function hasOptionalStrings(value: JsonObject, keys: readonly string[]): boolean {
  return keys.every((key) => value[key] === undefined || typeof value[key] === 'string')
}

export function isSameSession(first: SessionKey, second: SessionKey): boolean {
  return first.host === second.host && first.id === second.id
}

/** Adds the agent, or changes the one with its id. Fields that only another version knows stay. */
export function putAgent(agents: readonly AgentRecord[], given: AgentRecord): AgentRecord[] {
  const position = agents.findIndex(({ id }) => id === given.id)
  const agent = {
    ...Object.fromEntries(Object.entries(agents[position] ?? {}).filter(([field]) => !OWN_FIELDS.includes(field))),
    ...given,
    name: cutToCodePoints(given.name, MAX_TEXT_LENGTH),
    role: cutToCodePoints(given.role, MAX_TEXT_LENGTH),
    task: cutToCodePoints(toOneLine(given.task), MAX_TEXT_LENGTH),
  }
  return position >= 0 ? agents.with(position, agent) : [...agents, agent]
}

export function withState(agent: AgentRecord, state: AgentState, now: number): AgentRecord {
  return { ...agent, state, endedAt: state === 'running' ? undefined : now }
}
