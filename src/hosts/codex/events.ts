import { MAIN } from '../../core/activity/work.js'
import { asText, type JsonObject } from '../../core/base/json.js'
import { messageOf } from '../../core/base/text.js'
import type { EndChooser } from '../../core/lifecycle/lifecycle.js'
import { takeTitle } from '../../core/rename/receive.js'
import { readSession } from '../../core/sessions/logs.js'
import type { World } from '../../core/sessions/profile.js'
import type { AgentRecord, SessionFacts } from '../../core/sessions/record.js'
import { type HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { locateHostProcess } from '../../node/hooks/host-process.js'
import type { SpawnFields } from './addresses.js'
import { beforeTool, confirmSpawn } from './calls.js'
import { startChild } from './children.js'
import { readThreadName } from './files.js'
import { findResumption, hasReviewer, readTurn } from './glimpse.js'
import { findOwnPane } from './pane.js'
import { CODEX } from './profile.js'
import { listRoleNames } from './roles.js'
import { parseTool, SPAWN_TOOL } from './tools.js'
import { codexTranscripts } from './transcript.js'

/** Answers one of Codex's hook events. `session_id` is always the root thread's. */
export async function handleCodexEvent(world: World, event: JsonObject): Promise<HookOutput | undefined> {
  const [id, project] = [asText(event.session_id), asText(event.cwd)]
  if (!id || !project) return undefined
  const isRootEvent = event.agent_id === undefined
  const facts: SessionFacts = {
    host: CODEX.key,
    id,
    route: 'hooks',
    project,
    process:
      event.hook_event_name === 'SessionEnd'
        ? (await readSession(world, { host: CODEX.key, id }))?.process
        : await locateHostProcess(world, { host: CODEX.key, id }, event.hook_event_name === 'SessionStart'),
    ...(isRootEvent && { transcript: asText(event.transcript_path) }),
  }
  const session = new HookSession<SpawnFields>({
    world,
    facts,
    scope: id,
    isUnderWay: event.hook_event_name !== 'SessionStart',
    transcripts: codexTranscripts,
    listInstalled: () => listRoleNames(world.env, project),
  })
  // What a subagent's hook says appears only in that subagent's view.
  return session.answer(() => dispatchEvent(session, event), isRootEvent)
}

async function dispatchEvent(session: HookSession<SpawnFields>, event: JsonObject): Promise<HookOutput | undefined> {
  const threadId = asText(event.agent_id) ?? session.facts.id
  const isUnconfirmed = ({ hostFields, parentId = session.facts.id }: AgentRecord<SpawnFields>): boolean =>
    !hostFields.hasStarted && parentId === threadId
  switch (event.hook_event_name) {
    case 'SessionStart':
      return beginSession(session)
    case 'PreToolUse':
      return beforeTool(session, event)
    case 'PostToolUse':
      if (parseTool(event.tool_name)?.name === SPAWN_TOOL) return confirmSpawn(session, event)
      await session.inferEnds(readEnding)
      break
    case 'PermissionRequest':
      await noteRequest(session, event)
      break
    case 'SubagentStart':
      return startChild(session, event)
    case 'SubagentStop':
      await session.finish(threadId, { state: 'completed' })
      await session.cancel(isUnconfirmed)
      break
    case 'Stop':
      // Codex gives a thread its title in the first turn.
      recordThread(session)
      if (session.journal.session?.main.wait) session.recorder.noteWait(MAIN, null)
      await session.inferEnds(readEnding)
      await session.cancel(isUnconfirmed)
      await session.endTurn()
      await applyTitle(session).catch((error) => session.report(messageOf(error)))
      break
    case 'SessionEnd':
      await endSession(session)
  }
  return undefined
}

function beginSession(session: HookSession<SpawnFields>): Promise<undefined> {
  const { transcript, main } = session.journal.session ?? {}
  recordThread(session)
  // After a rewind the thread goes on in a new file, of which nothing has been read.
  if (main?.readTo && transcript !== session.facts.transcript) session.recorder.noteCoverage(MAIN, true, 0)
  return session.begin()
}

/** The request is only on its way to the person: another hook may answer it, and no event tells of an answer. */
async function noteRequest(session: HookSession<SpawnFields>, event: JsonObject): Promise<void> {
  if (hasReviewer(asText(event.transcript_path))) return
  const agentId = asText(event.agent_id)
  if (agentId && session.findAgent(agentId)) await session.resume(agentId)
  session.recorder.noteWait(agentId ?? MAIN, { tool: asText(event.tool_name), since: Date.now(), isUncertain: true })
}

/** A turn that is interrupted fires no Stop, and an agent that another hook has sent back to work may still be at it. */
async function endSession(session: HookSession<SpawnFields>): Promise<void> {
  if (session.journal.ownLog) {
    recordThread(session)
    if ((await session.namer.settings()).activity) await session.recorder.readTranscript(codexTranscripts)
  }
  for (const agent of session.listAgents())
    if (findResumption(agent, readTurn(agent.transcript))) await session.resume(agent.id)
  await session.close(readEnding)
}

function recordThread(session: HookSession<SpawnFields>): void {
  session.record(findOwnPane(session.machine.env, session.facts.process))
  const title = readThreadName(session.facts.id)
  if (title) session.recordTitle(title)
}

/** Claude Code's plugin has no Node to call Codex with, and leaves the title in the session's inbox. */
async function applyTitle({ machine, facts }: HookSession<SpawnFields>): Promise<void> {
  const title = await takeTitle(machine, facts, readThreadName(facts.id))
  if (title) await (await import('./threads.js')).setThreadName(facts.id, title)
}

/** A turn that ended before the agent was woken says nothing of the one to come. */
const readEnding: EndChooser = ({ transcript, resumedAt = 0 }) => {
  const { ending } = readTurn(transcript)
  return ending && ending.at >= resumedAt ? ending : undefined
}
