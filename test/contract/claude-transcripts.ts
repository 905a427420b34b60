import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate as tick } from 'node:timers/promises'
import { makeId, type PlayedAgent } from './adapter.js'

/** Writes transcripts as Claude Code does. An agent that is left out stands for the main one. */
export class Transcripts {
  private project = 'p'

  constructor(
    private readonly home: string,
    private readonly session: { sessionId: string },
  ) {}

  get folder(): string {
    return join(this.home, '.claude/projects', this.project, this.session.sessionId)
  }

  async write(agent: PlayedAgent | undefined, type: string, message: object, more = {}) {
    const path = agent ? join(this.folder, `subagents/agent-${agent.id}.jsonl`) : `${this.folder}.jsonl`
    // Real lines never share a millisecond with a hook.
    const timestamp = new Date(Date.now() + 1)
    fs.mkdirSync(dirname(path), { recursive: true })
    fs.appendFileSync(path, `${JSON.stringify({ type, message, timestamp, isSidechain: !!agent, ...more })}\n`)
    while (Date.now() <= timestamp.getTime()) await tick()
  }

  hear(agent: PlayedAgent | undefined, content: string, more = {}) {
    return this.write(agent, 'user', { content }, more)
  }

  say(agent: PlayedAgent | undefined, text: string, more = {}) {
    const content = [{ type: 'text', text }]
    return this.write(agent, 'assistant', { id: makeId('msg_'), content, stop_reason: 'end_turn', ...more })
  }

  /** What is returned writes the call's result. */
  async call(agent: PlayedAgent | undefined, name: string, input = {}) {
    const id = makeId('toolu_')
    await this.write(agent, 'assistant', { id: makeId('msg_'), content: [{ type: 'tool_use', id, name, input }] })
    return (block = {}, toolUseResult?: object) =>
      this.write(agent, 'user', { content: [{ type: 'tool_result', tool_use_id: id, ...block }] }, { toolUseResult })
  }

  /** As when the session enters a worktree. */
  async move() {
    await this.hear(undefined, 'Enter a worktree.')
    const before = dirname(this.folder)
    this.project = 'p--worktree'
    fs.renameSync(before, dirname(this.folder))
  }
}

/** The result of a Write over a file of one line. */
export function describeWrite(filePath: string, originalFile: string, content: string) {
  const lines = [`-${originalFile.trimEnd()}`, `+${content.trimEnd()}`]
  return { type: 'update', filePath, originalFile, content, structuredPatch: [{ oldStart: 1, newStart: 1, lines }] }
}

export const NO_DELETION = 'Claude Code deletes only through a shell, and what a command deletes is never credited.'
