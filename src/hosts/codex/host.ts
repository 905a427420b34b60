import { asText, type JsonObject } from '../../core/base/json.js'
import type { Machine } from '../../core/base/machine.js'
import type { Caller } from '../../core/rename/caller.js'
import { APPLIED, type Delivery } from '../../core/rename/delivery.js'
import { recordTitle } from '../../core/sessions/logs.js'
import type { Session } from '../../core/sessions/record.js'
import type { Host } from '../host.js'
import { CODEX_LAYOUT } from './agent-files.js'
import { findHomeOf } from './files.js'
import { codexInstaller } from './installer.js'
import { findPane } from './pane.js'
import { CODEX } from './profile.js'

export const codexHost: Host = {
  ...CODEX,
  installer: codexInstaller,
  agentFiles: CODEX_LAYOUT,
  setTitle: nameThread,
  identifyToolCaller,
  findPane,
}

async function nameThread(machine: Machine, target: Session, title: string): Promise<Delivery> {
  const { setThreadName } = await import('./threads.js')
  const { isLive } = await setThreadName(target.id, title, findHomeOf(target.transcript))
  await recordTitle(machine, target, title).catch(() => {})
  if (isLive || !target.isLive) return APPLIED
  return {
    status: 'applied',
    note: "The title is stored. This session is not on Codex's daemon, so an open terminal shows it once resumed.",
  }
}

/** Codex names the calling thread in each request to an MCP server. */
function identifyToolCaller(meta: JsonObject): Caller | undefined {
  const threadId = asText(meta.threadId)
  if (!threadId) return undefined
  const id = asText(meta.sessionId) ?? threadId
  return { kind: 'agent', session: { host: CODEX.key, id }, subagent: threadId === id ? undefined : threadId }
}
