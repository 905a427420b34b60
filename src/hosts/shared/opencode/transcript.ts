import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { asList, asObject, asText, type JsonObject, parseLine } from '../../../core/base/json.js'
import type { TranscriptReader } from '../../../core/sessions/transcript.js'
import { describeStart, findOnPath } from '../../../install/probe.js'
import { nodeDisk } from '../../../node/disk.js'

/** On a busy machine Kilo takes over half a minute to start. */
const PATIENCE_MS = 120_000
const MAX_EXPORT_BYTES = 32 * 1024 * 1024

/** The transcripts are in a database, which only the host's own program can read. The plugin has recorded the rest. */
export function readExports(program: string): TranscriptReader {
  return {
    read(session, agent, { isReportWanted } = {}) {
      if (!agent) return undefined
      if (!isReportWanted) return { isReportUnread: true }
      const { messages } = (/^\w[\w-]*$/.test(agent.id) && runExport(program, agent.id, session.project)) || {}
      if (!Array.isArray(messages)) return undefined
      const [report, ...replies] = messages.map(asObject).flatMap(readAnswer)
      return { report, replies }
    },
  }
}

/** The text with which a model ended a turn. What it says between tool calls, or to compact its context, is none. */
function readAnswer({ info, parts }: JsonObject): string[] {
  const { role, finish = 'unknown', summary } = asObject(info)
  const all = asList(parts).map(asObject)
  // Some providers call an answer finished though it calls a tool.
  const goesOn = finish === 'tool-calls' || finish === 'unknown' || all.some(({ type }) => type === 'tool')
  const texts = all.flatMap(({ type, text }) => (type === 'text' && asText(text)) || [])
  return role === 'assistant' && !summary && !goesOn && texts.length > 0 ? [texts.join('\n\n')] : []
}

/** Through a file, so that an export over the limit is never held in memory. */
function runExport(program: string, id: string, project: string): JsonObject | undefined {
  let folder: string | undefined
  try {
    folder = fs.mkdtempSync(join(tmpdir(), 'named-subagents-'))
    const path = join(folder, 'export.json')
    const output = fs.openSync(path, 'w', 0o600)
    const cwd = fs.existsSync(project) ? project : folder
    const { file, args, shell } = describeStart(findOnPath(program) ?? program, ['export', id])
    spawnSync(file, args, { cwd, shell, stdio: ['ignore', output, 'ignore'], timeout: PATIENCE_MS })
    fs.closeSync(output)
    return parseLine(nodeDisk.read(path, MAX_EXPORT_BYTES))
  } catch {
    return undefined
  } finally {
    if (folder) fs.rmSync(folder, { recursive: true, force: true })
  }
}
