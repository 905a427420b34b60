import { MAIN } from '../../../core/activity/work.js'
import { asText, type JsonObject } from '../../../core/base/json.js'
import { formatNotice } from '../../../core/base/text.js'
import type { World } from '../../../core/sessions/profile.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import { describeToolWait } from '../states.js'
import { seeCall } from './calls.js'
import { createContext, type HookContext } from './context.js'
import { finishAgent, finishSession, settleTurn } from './finish.js'
import { NAME_MODE_FLAGS, ROWS_FLAG } from './flags.js'
import { beforePrompt } from './prompt.js'
import { pruneQueue } from './prune.js'
import { drawRows } from './rows.js'
import { startAgent } from './start.js'

/** Copilot CLI, VS Code and Cursor run Claude Code's hooks too, with events that have one of these. Claude Code's do not. */
const BORROWERS_FIELDS = ['timestamp', 'sessionId', 'hookEventName', 'cursor_version', 'conversation_id']

/** Answers one of Claude Code's hook events. Faults are kept until the turn ends, and then shown together. */
export async function handleClaudeEvent(
  world: World,
  event: JsonObject,
  flags: readonly string[],
): Promise<object | undefined> {
  const { NAMED_SUBAGENTS_MOD_PID: modPid, CLAUDE_PID } = world.env
  const isPluginLoaded = !!modPid && modPid === CLAUDE_PID
  if (isPluginLoaded || BORROWERS_FIELDS.some((field) => field in event)) return undefined
  const context = createContext(world, event)
  const { session, files } = context
  if (flags.includes(ROWS_FLAG)) return drawRows(context)

  const isNameMode = flags.some((flag) => NAME_MODE_FLAGS.includes(flag))
  const isTurnEnd = event.hook_event_name === 'Stop'
  const { output, notices } = await session.handle(() => dispatchEvent(context, isNameMode), isTurnEnd)
  if (session.hasNotices) files.raise('due')
  // Where the state cannot be written no Stop hook may start Node, so the first hook that the user sees must tell.
  if (!isTurnEnd && event.agent_id === undefined) notices.push(...session.takeWriteFault())
  return notices.length > 0 ? { ...output, systemMessage: formatNotice(notices.join(' ')) } : output
}

async function dispatchEvent(context: HookContext, isNameMode: boolean): Promise<HookOutput | undefined> {
  switch (context.event.hook_event_name) {
    case 'PreToolUse':
    case 'PostToolUse':
      return seeCall(context, isNameMode)
    case 'SubagentStart':
      return startAgent(context)
    case 'SubagentStop':
      return finishAgent(context, 'completed')
    case 'StopFailure':
      return finishAgent(context, 'failed')
    case 'PermissionRequest':
      return noteAsk(context)
    case 'UserPromptSubmit':
      return beforePrompt(context)
    case 'SessionEnd':
      return finishSession(context)
    case 'Stop':
      await settleTurn(context)
      pruneQueue(context.session.machine.paths.queue)
      await context.session.tidy()
  }
  return undefined
}

/** Claude Code's own list says that a session waits, but not for which agent. This decides nothing. */
async function noteAsk({ event, session }: HookContext): Promise<undefined> {
  const wait = { ...describeToolWait(asText(event.tool_name) ?? ''), since: Date.now() }
  session.recorder.noteWait(asText(event.agent_id) ?? MAIN, wait)
}
