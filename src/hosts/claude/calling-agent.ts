import fs from 'node:fs'
import { basename, join } from 'node:path'
import { isObject, type JsonObject, parseLine } from '../../core/base/json.js'
import type { Machine } from '../../core/base/machine.js'
import { nodeDisk } from '../../node/disk.js'
import { readLines } from '../../node/lines.js'
import { walkFolder } from '../../node/walk.js'
import { locateConfigFolder } from './registry.js'

/** Claude Code writes a call to the transcript about 100 ms after the model makes it. */
const FLUSH_MS = 400
const RECENT_MS = 6 * 60 * 60 * 1000

/** A thread's calls that have no result yet, each as the text of its name and input. */
export interface Thread {
  /** Absent for the main thread. */
  agentId?: string
  openCalls: string[]
}

/**
 * The subagent whose tool call started this process, if one did. A subagent's shell has the same environment and
 * parent as its session's, so only the transcripts tell them apart.
 */
export function findCallingSubagent(machine: Machine, sessionId: string): string | undefined {
  const projects = join(locateConfigFolder(machine), 'projects')
  const folders = nodeDisk.list(projects).map((project) => join(projects, project, basename(sessionId)))
  const folder = folders.find((candidate) => fs.existsSync(join(candidate, 'subagents')))
  if (!folder) return undefined
  nodeDisk.sleep(FLUSH_MS)
  const { files } = walkFolder(join(folder, 'subagents'), { wantsFile: (name) => /^agent-.+\.jsonl$/.test(name) })
  const recent = files.filter(({ path }) => Date.now() - fs.statSync(path).mtimeMs < RECENT_MS)
  return chooseCaller([
    { openCalls: listOpenCalls(`${folder}.jsonl`) },
    ...recent.map(({ path }) => ({
      agentId: basename(path, '.jsonl').slice('agent-'.length),
      openCalls: listOpenCalls(path),
    })),
  ])
}

/** Where it could be either, it is the subagent, which is then refused. */
export function chooseCaller(threads: readonly Thread[]): string | undefined {
  const renaming = threads.filter(({ openCalls }) => openCalls.some((call) => call.includes('rename')))
  const suspects = renaming.length > 0 ? renaming : threads.filter(({ openCalls }) => openCalls.length > 0)
  return suspects.find(({ agentId }) => agentId)?.agentId
}

function listOpenCalls(transcript: string): string[] {
  const open = new Map<unknown, string>()
  for (const line of readLines(transcript, 'end')) {
    const message = line.includes('"tool_use') ? parseLine(line)?.message : undefined
    for (const block of [(message as JsonObject | undefined)?.content].flat().filter(isObject)) {
      // A call that waits for an agent runs no command itself.
      const runsCommands = block.type === 'tool_use' && block.name !== 'Agent' && block.name !== 'Task'
      if (runsCommands) open.set(block.id, JSON.stringify([block.name, block.input]))
      else open.delete(block.tool_use_id)
    }
  }
  return [...open.values()]
}
