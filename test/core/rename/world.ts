import { join } from 'node:path'
import { markProcess } from '../../../src/node/processes.js'
import { IS_WINDOWS } from '../../rig/platform.js'
import type { Sandbox } from '../../rig/sandbox.js'
import { type StoredSession, storeSession } from '../../rig/sessions.js'

export { makeAgent } from '../../rig/sessions.js'

export const idOf = (letter: string) => `${letter.repeat(8)}-0000-4000-8000-000000000000`

/** A live Claude Code session with command hooks, as files and a process that does nothing. */
export async function addSession(box: Sandbox, id: string, title: string, given: Partial<StoredSession> = {}) {
  const child = IS_WINDOWS
    ? box.start(process.execPath, ['-e', 'setInterval(() => {}, 1e6)'])
    : box.start('sleep', ['600'])
  const mark = markProcess(child.pid as number)
  const facts: StoredSession = {
    host: 'claude',
    id,
    route: 'hooks',
    project: box.project,
    process: mark,
    title,
    ...given,
  }
  const log = storeSession(box, facts)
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
    log,
    inbox: join(box.state, `sessions/${facts.host}-${id}/title-request.json`),
    /** Runs the CLI as this session's agent does from a sandbox, where only the environment tells. */
    cli: (args: string[], env = {}) => box.cli(args, { env: { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: id, ...env } }),
    kill: () => new Promise((done) => child.on('close', done).kill('SIGKILL')),
  }
}

export async function readAuditLog(box: Sandbox) {
  return JSON.parse((await box.cli(['audit', '--json'])).stdout).entries
}
