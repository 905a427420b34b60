import { describeAsk } from '../../core/activity/ask.js'
import { MAIN } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject, own } from '../../core/base/json.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { listOpenCalls } from './transcript.js'

/** The tools that each kind of prompt is about. A prompt for an MCP tool names its own. */
const TOOLS_OF: Readonly<Record<string, readonly string[]>> = {
  exec: ['run_shell_command'],
  edit: ['write_file', 'replace'],
  info: ['web_fetch'],
  ask_user: ['ask_user'],
}

/**
 * Says who a permission prompt is from, and records the wait. The event names no agent, so the asker is the one whose
 * transcript has that call open. Where two have, both wait, and the prompt names neither.
 */
export async function announceAsk(session: HookSession, details: JsonObject): Promise<HookOutput | undefined> {
  const running = session.listAgents().filter(({ state }) => state === 'running')
  const matches = [undefined, ...running].flatMap((agent) => {
    const call = listOpenCalls(session.facts, agent).find((open) => isAskedAbout(open, details))
    return call ? [{ agent, tool: asText(call.name) }] : []
  })
  if (running.length === 0 && matches.length === 0) matches.push({ agent: undefined, tool: undefined })
  const tmux = session.machine.env.TMUX_PANE
  for (const { agent, tool } of matches)
    session.recorder.noteWait(agent?.id ?? MAIN, { tool, since: Date.now(), isUncertain: true, tmux })
  const [asker, rival] = matches
  return asker?.agent && !rival ? { systemMessage: describeAsk(asker.agent, asker.tool) } : undefined
}

function isAskedAbout({ name, args }: JsonObject, { type, command, filePath, toolName }: JsonObject): boolean {
  if (typeof toolName === 'string') return String(name).endsWith(toolName)
  if (!own(TOOLS_OF, String(type))?.includes(name as string)) return false
  const given = asObject(args)
  if (type === 'exec') return asText(given.command)?.trim() === asText(command)?.trim()
  const path = asText(given.file_path)?.replace(/^\.[\\/]/, '')
  return type !== 'edit' || (path !== undefined && String(filePath).endsWith(path))
}
