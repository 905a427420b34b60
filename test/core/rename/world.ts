import { join } from 'node:path'
import type { AgentRecord, SessionFacts } from '../../../src/core/sessions/record.js'
import { recordSession } from '../../../src/core/sessions/store.js'
import { nodeMachine } from '../../../src/node/machine.js'
import { markProcess } from '../../../src/node/processes.js'
import { IS_WINDOWS } from '../../rig/platform.js'
import type { Sandbox } from '../../rig/sandbox.js'

export const idOf = (letter: string) => `${letter.repeat(8)}-0000-4000-8000-000000000000`

export function makeAgent(name: string, more: Partial<AgentRecord> = {}): AgentRecord {
  return { id: `a-${name}`, name, role: 'Explore', task: 'map it', state: 'running', startedAt: Date.now(), ...more }
}

/** A live Claude Code session with command hooks, as files and a process that does nothing. */
export async function addSession(
  box: Sandbox,
  id: string,
  title: string,
  more: Partial<SessionFacts> & { agents?: AgentRecord[] } = {},
) {
  const { agents = [], ...given } = more
  const child = IS_WINDOWS
    ? box.start(process.execPath, ['-e', 'setInterval(() => {}, 1e6)'])
    : box.start('sleep', ['600'])
  const mark = markProcess(child.pid as number)
  const facts: SessionFacts = {
    host: 'claude',
    id,
    route: 'hooks',
    project: box.project,
    process: mark,
    title,
    ...given,
  }
  await recordSession(nodeMachine(box.env), facts, () => agents)
  if (facts.host === 'claude') {
    const entry = {
      pid: mark.pid,
      procStart: mark.started,
      sessionId: id,
      name: title,
      cwd: box.project,
      status: 'idle',
    }
    box.write(join(box.home, `.claude/sessions/${mark.pid}.json`), entry)
  }
  return {
    id,
    inbox: join(box.state, `sessions/${facts.host}-${id}/title-request.json`),
    /** Runs the CLI as this session's agent does from a sandbox, where only the environment tells. */
    cli: (args: string[], env = {}) => box.cli(args, { env: { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: id, ...env } }),
    kill: () => new Promise((done) => child.on('close', done).kill('SIGKILL')),
  }
}

export async function readAuditLog(box: Sandbox) {
  return JSON.parse((await box.cli(['audit', '--json'])).stdout).entries
}
