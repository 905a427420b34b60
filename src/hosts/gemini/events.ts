import { MAIN } from '../../core/activity/work.js'
import { asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import { STOPPED } from '../../core/lifecycle/lifecycle.js'
import type { World } from '../../core/sessions/profile.js'
import { isRunning, type SessionFacts } from '../../core/sessions/record.js'
import { listAgentNames } from '../../node/agent-files.js'
import { type HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { locateHostProcess } from '../../node/hooks/host-process.js'
import { beginTurn, finishLastTurn, finishTurn } from '../../node/hooks/turns.js'
import { announceAsk } from './asks.js'
import { AGENT_TOOL, locateGeminiFolder } from './folders.js'
import { endInvocation, startInvocation } from './invocations.js'
import { GEMINI } from './profile.js'
import { geminiTranscripts } from './transcript.js'

/** Answers one of Gemini CLI's hook events. */
export async function handleGeminiEvent(world: World, event: JsonObject): Promise<HookOutput | undefined> {
  const { session_id: id, cwd: project } = event
  if (typeof id !== 'string' || typeof project !== 'string') return undefined
  const process = await locateHostProcess(world, { host: GEMINI.key, id }, event.hook_event_name === 'SessionStart')
  const transcript = asText(event.transcript_path) || undefined
  const facts: SessionFacts = { host: GEMINI.key, id, route: 'hooks', project, process, transcript }
  // `/clear` starts a new session in the same process, which must not give a name out again.
  const scope = process?.started ? `${process.pid}-${process.started}` : id
  const folders = [undefined, project].map((place) => `${locateGeminiFolder(place, world.env)}/agents`)
  const session = new HookSession({
    world,
    facts,
    scope,
    isUnderWay: event.hook_event_name !== 'SessionStart',
    isOneAtATime: true,
    transcripts: geminiTranscripts,
    listInstalled: () => listAgentNames(folders),
  })
  return session.answer(() => dispatchEvent(session, event))
}

async function dispatchEvent(session: HookSession, event: JsonObject): Promise<HookOutput | undefined> {
  const input = event.tool_name === AGENT_TOOL && isObject(event.tool_input) ? event.tool_input : undefined
  switch (event.hook_event_name) {
    case 'SessionStart':
      // A resumed session may go on in a new file, in which the old offset means nothing.
      if (session.journal.session?.main.readTo) session.recorder.noteCoverage(MAIN, true)
      return session.begin()
    case 'BeforeTool':
      return input && startInvocation(session, input)
    case 'AfterTool':
      return input && endInvocation(session, input, event.tool_response)
    case 'Notification':
      return event.notification_type === 'ToolPermission' ? announceAsk(session, asObject(event.details)) : undefined
    case 'AfterAgent':
      // A call that is still open when its turn ends by itself was refused, by a policy or another hook.
      await session.cancel(isRunning)
      await finishTurn(session)
      break
    case 'BeforeAgent':
      // The calls of a turn that the user cancelled may have started agents, and so keep their names.
      await session.inferEnds(() => STOPPED)
      beginTurn(session)
      break
    case 'SessionEnd':
      await session.inferEnds(() => STOPPED)
      await finishLastTurn(session)
      // After `/clear` the process goes on, and keeps its names.
      if (event.reason !== 'clear') await session.close()
  }
  return undefined
}
