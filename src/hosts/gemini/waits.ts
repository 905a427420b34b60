import type { Wait } from '../../core/activity/work.js'
import { asObject, type JsonObject } from '../../core/base/json.js'
import type { ProcessMark } from '../../core/base/machine.js'
import type { Glimpse, TranscriptOwner } from '../../core/sessions/transcript.js'
import { nodeDisk } from '../../node/disk.js'
import { describeSystem } from '../../node/process-tables/listed.js'
import { probeProcess } from '../../node/processes.js'
import { readTime } from '../../node/transcripts.js'
import { listChildChats } from './chats.js'
import { AGENT_TOOL, SHELL_TOOL } from './folders.js'

/** Gemini CLI wraps each command in a script that names a folder, which it has made just before. */
const WRAPPER = /_bgpids_file=['"]?(.+?)\/bgpids\.tmp/

/**
 * Whether a prompt is still open, given its agent's open calls. None of them runs while it asks, so the prompt has been
 * answered once they have ended, or one is seen to run. An MCP tool or a remote agent runs unseen.
 */
export function reviewWait(
  session: TranscriptOwner,
  wait: Wait | undefined,
  open: readonly JsonObject[],
): Pick<Glimpse, 'wait' | 'isUnsettled'> {
  if (!wait || open.every(({ timestamp }) => readTime(timestamp) > wait.since)) return { wait: null }
  const select = (tool: string): JsonObject[] => open.filter(({ name }) => String(name).startsWith(tool))
  if (select(AGENT_TOOL).length > 0 && listChildChats(session, wait.since).length > 0) return { wait: null }
  const commands = select(SHELL_TOOL).map(({ args }) => String(asObject(args).command))
  const runsCommand = commands.length > 0 && hasStartedCommand(session.process, commands, wait.since)
  // Where one prompt could have been either of two agents', so could the command that runs.
  const askers = [session, ...(session.agents ?? [])].filter((other) => other.wait?.since === wait.since)
  if (runsCommand && askers.length < 2) return { wait: null }
  const isUncertain = runsCommand !== false || select('mcp_').length > 0 || wait.tool === AGENT_TOOL
  return { wait: { ...wait, isUncertain }, isUnsettled: commands.length > 0 }
}

/** Whether the host runs one of these shell commands, and began to after a time. Nothing where we cannot see that. */
function hasStartedCommand(
  host: ProcessMark | undefined,
  commands: readonly string[],
  since: number,
): boolean | undefined {
  if (!host || probeProcess(host) !== 'alive') return undefined
  const table = describeSystem().run(['ps', '-A', '-ww', '-o', 'ppid=', '-o', 'args='])
  const young = table.split('\n').filter((row) => {
    const folder = Number.parseInt(row, 10) === host.pid && WRAPPER.exec(row)?.[1]
    return folder && (nodeDisk.modifiedAt(folder) ?? 0) > since
  })
  if (young.some((row) => commands.some((command) => squeeze(row).includes(`EXIT${squeeze(command)})`)))) return true
  const mayBeMisprinted = young.length > 0 && commands.some((command) => /\P{ASCII}/u.test(command))
  return table === '' || mayBeMisprinted ? undefined : false
}

/** Each system's `ps` has its own way to print a line feed or a tab. */
function squeeze(text: string): string {
  return text.replace(/\\01[12]|[\s?]/g, '')
}
