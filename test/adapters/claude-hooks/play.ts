import { join } from 'node:path'
import { bundledCategories } from '../../../src/core/themes/bundled.js'
import { THEMES } from '../../../src/core/themes/index.js'
import type { Sandbox } from '../../rig/sandbox.js'

export const SESSION = '11111111-aaaa-4bbb-8ccc-222222222222'

export function themeOf(name: string | undefined) {
  const categories = bundledCategories()
  return Object.keys(THEMES).find((key) => categories[key].names.includes(name?.replace(/-\d+$/, '') ?? ''))
}

/** Plays Claude Code's part: sends events through the installed commands, or with `direct` through `hook run`. */
export class Player {
  sessionId = SESSION
  env: Record<string, string> = {}

  constructor(
    readonly box: Sandbox,
    private readonly flags: string[],
    private readonly direct: boolean,
  ) {}

  static async start(box: Sandbox, flags: string[] = [], direct = false) {
    if (!direct) await box.cli(['hook', 'install', ...flags])
    return new Player(box, flags, direct)
  }

  get transcript() {
    return join(this.box.home, `.claude/projects/p/${this.sessionId}.jsonl`)
  }

  async send(name: string, fields: object = {}) {
    const { box } = this
    const common = { session_id: this.sessionId, transcript_path: this.transcript, cwd: box.project }
    const input = JSON.stringify({ ...common, hook_event_name: name, ...fields })
    const env = { CLAUDE_PID: String(process.pid), CLAUDE_CODE_SESSION_ID: this.sessionId, ...this.env }
    const command = () => box.readJson(join(box.home, '.claude/settings.json')).hooks[name][0].hooks[0].command
    const { code, stdout, stderr } = await (this.direct
      ? box.cli(['hook', 'run', ...this.flags], { input, env })
      : box.run('/bin/sh', ['-c', command()], { input, env }))
    if (code !== 0 || stderr) throw new Error(`${name} gave ${code}: ${stderr}`)
    return stdout ? JSON.parse(stdout) : undefined
  }

  call(id: string, input: object, more: object = {}) {
    const tool_input = { prompt: 'Go on.', subagent_type: 'general-purpose', ...input }
    return this.send('PreToolUse', {
      permission_mode: 'default',
      tool_name: 'Agent',
      tool_input,
      tool_use_id: id,
      ...more,
    })
  }

  launched(id: string, agentId: string, input: object) {
    const tool_input = { prompt: 'Go on.', subagent_type: 'general-purpose', ...input }
    return this.send('PostToolUse', { tool_name: 'Agent', tool_input, tool_response: { agentId }, tool_use_id: id })
  }

  /** Gives the name that the agent is told. */
  async start(agentId: string, role = 'general-purpose'): Promise<string | undefined> {
    const output = await this.send('SubagentStart', { agent_id: agentId, agent_type: role })
    return /^You are \*\*(.+?)\*\*/.exec(output?.hookSpecificOutput.additionalContext ?? '')?.[1]
  }

  writeHostRecord(agentId: string, meta: object) {
    this.box.write(this.transcript.replace('.jsonl', `/subagents/agent-${agentId}.meta.json`), meta)
  }

  finish(agentId: string) {
    return this.send('SubagentStop', { agent_id: agentId, agent_type: 'general-purpose' })
  }

  stop(running: string[] = []) {
    return this.send('Stop', { background_tasks: running.map((id) => ({ id, type: 'subagent', status: 'running' })) })
  }

  async agents() {
    const { sessions } = JSON.parse((await this.box.cli(['ls', '--all', '--json'])).stdout)
    return sessions.find(({ id }) => id === this.sessionId)?.agents ?? []
  }
}
