import { isObject, type JsonObject } from '../../core/base/json.js'
import type { World } from '../../core/sessions/profile.js'
import type { SessionFacts } from '../../core/sessions/record.js'
import { type HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { findHostProcess } from '../../node/hooks/host-process.js'
import { listAncestors } from '../../node/processes.js'
import { AGENT_TOOL } from './folders.js'
import { dropRefused, endInvocation, type Invocation, startInvocation, stopOpen } from './invocations.js'

/** Answers one of Gemini CLI's hook events. */
export async function handleGeminiEvent(machine: World, event: JsonObject): Promise<HookOutput | undefined> {
  const { session_id: id, cwd: project, transcript_path: transcript } = event
  if (typeof id !== 'string' || typeof project !== 'string') return undefined
  const process = findHostProcess(listAncestors())
  const facts: SessionFacts = {
    host: 'gemini',
    id,
    route: 'hooks',
    project,
    transcript: typeof transcript === 'string' && transcript ? transcript : undefined,
    ...(event.hook_event_name === 'SessionEnd' ? { endedAt: Date.now() } : { process }),
  }
  // `/clear` starts a new session in the same process, which must not give a name out again.
  const rosterKey = process?.started ? `${process.pid}-${process.started}` : id
  const session = new HookSession<Invocation>({ machine, facts, rosterKey, textFields: ['sessionId'] })
  return session.answer(() => dispatchEvent(session, event))
}

async function dispatchEvent(session: HookSession<Invocation>, event: JsonObject): Promise<HookOutput | undefined> {
  const input = event.tool_name === AGENT_TOOL && isObject(event.tool_input) ? event.tool_input : undefined
  switch (event.hook_event_name) {
    case 'SessionStart':
      return session.begin()
    case 'BeforeTool':
      return input && startInvocation(session, input)
    case 'AfterTool':
      return input && endInvocation(session, input, event.tool_response)
    case 'AfterAgent':
      await dropRefused(session)
      break
    case 'BeforeAgent':
    case 'SessionEnd':
      await stopOpen(session)
  }
  return undefined
}
