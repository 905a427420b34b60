import { toNameKey } from '../../../core/names/spelling.js'
import type { AgentRecord } from '../../../core/sessions/record.js'

/** `@Hudson, look again`. `@Hudson.ts` and `@Hudson/notes` are paths, and `@Hudson's` is no address. */
const ADDRESS = /^\s*@([A-Za-z][\w-]*)[,:]?\s+(?=\S)/

/** A word that is no part of a path, a file's name or a mail address. */
const WORD = /(?<![\w@/\\.-])@?[A-Za-z][\w-]*(?![\w@/\\-]|\.\w)/g

export function parseAddress(prompt: string): { name: string; message: string } | undefined {
  const match = ADDRESS.exec(prompt)
  return match ? { name: match[1] as string, message: prompt.slice(match[0].length) } : undefined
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
