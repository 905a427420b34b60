/**
 * A record keeps the running agents and the latest finished ones, so that writing it costs the same at any age. The
 * others lie beside it, in files that are written once.
 */
import { type Format, readDocument, serializeDocument } from '../base/document.js'
import type { JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { makeToken } from '../base/update.js'
import { type AgentRecord, isAgentList } from './record.js'

const KEPT_FINISHED = 32

/** A host that never tells of an agent's end must not grow the record for ever either. */
const KEPT_RUNNING = 256

/** Agents move out this many at a time. */
const BATCH = 32

/** Of the agents in a record, and of those in one file: a character takes up to three bytes. */
const MAX_CHARACTERS = 512 * 1024

const FILE_NAME = /^agents-[\w-]+\.json$/

const OLDER_FORMAT: Format<{ agents: AgentRecord[] }> = {
  what: 'list of older agents',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & { agents: AgentRecord[] } => isAgentList(value.agents),
}

/** The agents that a record has no more room for. */
export function chooseOverflow(agents: readonly AgentRecord[]): AgentRecord[] {
  const running = agents.filter(({ state }) => state === 'running')
  const finished = agents.filter(({ state }) => state !== 'running').sort((one, other) => endOf(one) - endOf(other))
  const wanted = [...finished.slice(-KEPT_FINISHED), ...running.slice(-KEPT_RUNNING)]
  const isRoomy = agents.length - wanted.length < BATCH && JSON.stringify(agents).length <= MAX_CHARACTERS
  if (isRoomy) return []
  const kept = new Set(splitBySize(wanted.reverse(), MAX_CHARACTERS / 2)[0])
  return agents.filter((agent) => !kept.has(agent))
}

export async function storeOlderAgents({ disk }: Machine, folder: string, older: AgentRecord[]): Promise<void> {
  for (const agents of splitBySize(older, MAX_CHARACTERS)) {
    const path = `${folder}/agents-${makeToken()}.json`
    await disk.write(`${path}.new`, serializeDocument(path, OLDER_FORMAT, { agents }))
    await disk.rename(`${path}.new`, path)
  }
}

/** All of a session's agents, oldest first. One that was resumed, or moved out twice, counts as it was last. */
export async function joinOlderAgents(
  { disk }: Machine,
  folder: string,
  latest: AgentRecord[],
  report: (error: unknown) => void = () => {},
): Promise<AgentRecord[]> {
  const files = (await disk.list(folder)).filter((name) => FILE_NAME.test(name)).sort()
  if (files.length === 0) return latest
  const lists = await Promise.all(
    files.map((name) => readDocument(disk, `${folder}/${name}`, OLDER_FORMAT).catch(report)),
  )
  const older = lists.flatMap((list) => list?.agents ?? []).sort((one, other) => endOf(one) - endOf(other))
  const byId = new Map([...older, ...latest].map((agent) => [agent.id, agent]))
  return [...byId.values()].sort((one, other) => one.startedAt - other.startedAt)
}

function endOf({ endedAt, startedAt }: AgentRecord): number {
  return endedAt ?? startedAt
}

function splitBySize(agents: readonly AgentRecord[], most: number): AgentRecord[][] {
  const parts: AgentRecord[][] = []
  let room = 0
  for (const agent of agents) {
    const size = JSON.stringify(agent).length
    if (size > room) {
      parts.push([])
      room = most
    }
    parts.at(-1)?.push(agent)
    room -= size
  }
  return parts
}
