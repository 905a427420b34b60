import { MAIN, type Wait } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject, own } from '../../core/base/json.js'
import { describeAsk } from '../../core/sessions/ask.js'
import { isRunning } from '../../core/sessions/record.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { readBackwards, readTime } from '../../node/transcripts.js'
import { isUnfinished, listCalls, locateChat } from './chats.js'
import { AGENT_TOOL, SHELL_TOOL } from './folders.js'
import { reviewWait } from './waits.js'

/** The tools that each kind of prompt is about. A prompt for an MCP tool names its own. */
const TOOLS_OF: Readonly<Record<string, readonly string[]>> = {
  exec: [SHELL_TOOL],
  sandbox_expansion: [SHELL_TOOL],
  edit: ['write_file', 'replace'],
}

const KINDS = { ask_user: 'question', exit_plan_mode: 'plan' } as const

/**
 * Says who a prompt is from, and records the wait. The event names no agent, so the asker is the one whose transcript
 * has that call open. Where two have, both wait, and the prompt names neither.
 */
export function announceAsk(session: HookSession, details: JsonObject): HookOutput | undefined {
  const owner = session.recorder.describeOwner()
  const running = session.listAgents().filter(isRunning)
  const matches = [undefined, ...running].flatMap((agent) => {
    const [latest = {}] = readBackwards(locateChat(owner, agent), ['"type":"gemini"'])
    const open = listCalls(latest).filter(isUnfinished)
    const call = open.find((each) => isAskedAbout(each, details))
    return call ? [{ agent, open, tool: asText(call.name) }] : []
  })
  // One whose prompt for this call has been answered is running it.
  const unanswered = matches.filter(({ agent, open }) => {
    const { wait } = agent ?? owner
    const hasAsked = wait && open.some(({ timestamp }) => readTime(timestamp) <= wait.since)
    return matches.length === 1 || !hasAsked || reviewWait(owner, wait, open).wait
  })
  const askers = running.length === 0 && matches.length === 0 ? [{ agent: undefined, tool: undefined }] : unanswered
  const kind = own(KINDS, String(details.type))
  // No hook tells of the answer, so only a look at the transcript can make it certain.
  const wait: Wait = {
    kind: kind ?? 'permission',
    since: Date.now(),
    tmux: session.machine.env.TMUX_PANE,
    isUncertain: true,
  }
  for (const { agent, tool } of askers) session.recorder.noteWait(agent?.id ?? MAIN, kind ? wait : { ...wait, tool })
  const [asker, rival] = askers
  return asker?.agent && !rival ? { systemMessage: describeAsk(asker.agent, kind ? undefined : asker.tool) } : undefined
}

function isAskedAbout({ name, args }: JsonObject, { type, command, filePath, toolName, title }: JsonObject): boolean {
  if (typeof toolName === 'string') return String(name).endsWith(toolName)
  // The call that started an agent is open whatever that asks for.
  if (name === AGENT_TOOL) return type === 'info' && /agent\b/i.test(String(title))
  // This is the form of every tool that has none of its own.
  if (type === 'info')
    return !Object.values(TOOLS_OF)
      .flat()
      .includes(name as string)
  if (!(own(TOOLS_OF, String(type)) ?? [type]).includes(name as string)) return false
  const given = asObject(args)
  if (type === 'exec') return asText(given.command)?.trim() === asText(command)?.trim()
  const path = asText(given.file_path)?.replace(/^\.[\\/]/, '')
  return type !== 'edit' || (path !== undefined && String(filePath).endsWith(path))
}
