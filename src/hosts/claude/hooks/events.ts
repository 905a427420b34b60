import type { JsonObject } from '../../../core/base/json.js'
import { formatNotice } from '../../../core/base/text.js'
import { tidyUp } from '../../../core/lifecycle/tidy.js'
import type { World } from '../../../core/sessions/profile.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import { seeCall } from './calls.js'
import { type Context, createContext } from './context.js'
import { finishAgent, finishTurn } from './finish.js'
import { NAME_MODE_FLAGS, ROWS_FLAG } from './flags.js'
import { beforePrompt } from './prompt.js'
import { pruneQueue } from './prune.js'
import { drawRows } from './rows.js'
import { startAgent } from './start.js'

/** Answers one of Claude Code's hook events. Faults are kept until the turn ends, and then shown together. */
export async function handleClaudeEvent(
  machine: World,
  event: JsonObject,
  flags: readonly string[],
): Promise<object | undefined> {
  const { NAMED_SUBAGENTS_MOD_PID: modPid, CLAUDE_PID } = process.env
  if (modPid && modPid === CLAUDE_PID) return undefined
  const context = createContext(machine, event)
  const { session, desk } = context
  if (flags.includes(ROWS_FLAG)) return drawRows(context)

  const isNameMode = flags.some((flag) => NAME_MODE_FLAGS.includes(flag))
  const output = await session.attempt(() => dispatchEvent(context, isNameMode))
  try {
    if (event.hook_event_name !== 'Stop') for (const fault of session.takeFaults()) keep(context, fault)
    else for (const fault of desk.takeFaults()) session.report(fault)
  } catch {
    // The desk cannot be read either, which is among the faults already.
  }
  const faults = session.takeUntoldFaults()
  return faults.length > 0 ? { ...output, systemMessage: formatNotice(faults.join(' ')) } : output
}

async function dispatchEvent(context: Context, isNameMode: boolean): Promise<HookOutput | undefined> {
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
    case 'UserPromptSubmit':
      return beforePrompt(context)
    case 'Stop':
      await finishTurn(context)
      pruneQueue(context.session.machine.paths.queue)
      await tidyUp(context.session.machine)
  }
  return undefined
}

/** A fault that cannot be kept is shown at once. */
function keep({ session, desk }: Context, fault: string): void {
  try {
    desk.keepFault(fault)
  } catch {
    session.report(fault)
  }
}
