import { toNameKey } from '../../../core/names/spelling.js'
import type { AgentRecord } from '../../../core/sessions/record.js'

/**
 * One name of an address such as `@Hudson, @Cook and @Cabot:`. `@Hudson.ts` and `@Hudson/notes` are paths, and
 * `@Hudson's` is no address.
 */
const ADDRESSEE = /\s*(?:(?<=\s)(?:and|&)\s+)?@([A-Za-z][\w-]*)(?:[,:;.!?]?\s+(?=\S)|,(?=@)|[，、：]\s*(?=\S))/gy

/** One more addressee with no `@`, at the start of the message: `@Hudson and Cook, stop`, or `@Hudson, Cook: stop`. */
const BARE_ADDRESSEE = /^(?:(?:and|&)\s+([A-Za-z][\w-]*)|([A-Za-z][\w-]*)(?=[,:]))/

/** What Claude Code may attach to a prompt: `@src/a.ts`, `@src/a.ts#L10`, `@"my notes.md"` or `@server:resource`. */
const REFERENCE = /(?<!\S)@(?:"([^"]+)"|([^\s#]*[\p{L}\p{N}_/]))/gu

/** A word that is no part of a path, a file's name or a mail address. */
const WORD = /(?<![\w@/\\.-])@?[A-Za-z][\w-]*(?![\w@/\\-]|\.\w)/g

/** The names that a prompt starts with, and the rest of it. */
export interface Address {
  names: string[]
  message: string
}

export function parseAddress(prompt: string): Address | undefined {
  const matches = [...prompt.matchAll(ADDRESSEE)]
  const last = matches.at(-1)
  if (!last || !matches[0]?.[0].trimStart().startsWith('@')) return undefined
  return { names: matches.map(([, name]) => name as string), message: prompt.slice(last.index + last[0].length) }
}

/** The word with which a message may go on addressing. */
export function findBareAddressee(message: string): string | undefined {
  const [, joined, listed] = BARE_ADDRESSEE.exec(message) ?? []
  return joined ?? listed
}

/** All that follows an `@` in a message, whether or not there is such a file. */
export function listReferences(message: string): string[] {
  return [...message.matchAll(REFERENCE)].map(([, quoted, bare]) => (quoted ?? bare) as string)
}

/** The latest agent with each nickname, newest first. None whose name another agent came with. */
export function listAddressable(agents: readonly AgentRecord[]): AgentRecord[] {
  const given = new Set(agents.filter(({ category }) => !category).map(({ name }) => toNameKey(name)))
  const latest = new Map(agents.map((agent) => [toNameKey(agent.name), agent]))
  const nicknamed = [...latest].filter(([key]) => !given.has(key)).map(([, agent]) => agent)
  return nicknamed.sort((one, other) => other.startedAt - one.startedAt)
}

/** Many names are also words, so without an `@` only the name's own spelling counts. */
export function findMentioned(agents: readonly AgentRecord[], prompt: string): AgentRecord[] {
  if (agents.length === 0) return []
  const words = new Set(prompt.match(WORD)?.map((word) => (word.startsWith('@') ? word.toLowerCase() : word)))
  return listAddressable(agents).filter(({ name }) => words.has(name) || words.has(`@${name.toLowerCase()}`))
}
