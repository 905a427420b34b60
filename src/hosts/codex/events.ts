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
import { CODEX } from './profile.js'
import { listRoleNames } from './roles.js'
import { parseTool, SPAWN_TOOL } from './tools.js'
import { codexTranscripts, peekThread } from './transcript.js'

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
      recordThread(session)
      return session.begin()
    case 'PreToolUse':
      return beforeTool(session, event)
    case 'PostToolUse':
      if (parseTool(event.tool_name)?.name === SPAWN_TOOL) return confirmSpawn(session, event)
      await session.inferEnds(readEnding)
      break
    case 'PermissionRequest':
      session.recorder.noteWait(asText(event.agent_id) ?? MAIN, {
        tool: asText(event.tool_name),
        since: Date.now(),
        isUncertain: true,
      })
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
      await session.inferEnds(readEnding)
      await session.cancel(isUnconfirmed)
      await session.endTurn()
      await applyTitle(session).catch((error) => session.report(messageOf(error)))
      break
    case 'SessionEnd':
      if (session.journal.ownLog)
        session.recordTitle(readThreadName(session.facts.id) ?? session.journal.session?.title)
      await session.close(readEnding)
  }
  return undefined
}

function recordThread(session: HookSession<SpawnFields>): void {
  session.record()
  const title = readThreadName(session.facts.id)
  if (title) session.recordTitle(title)
}

/** Claude Code's plugin has no Node to call Codex with, and leaves the title in the session's inbox. */
async function applyTitle({ machine, facts }: HookSession<SpawnFields>): Promise<void> {
  const title = await takeTitle(machine, facts, readThreadName(facts.id))
  if (title) await (await import('./threads.js')).setThreadName(facts.id, title)
}

const readEnding: EndChooser = ({ transcript }) => peekThread(transcript).ending
