import { MAIN } from '../../core/activity/activity.js'
import { asText, type JsonObject } from '../../core/base/json.js'
import { messageOf } from '../../core/base/text.js'
import { type StateChooser, stopIfRunning } from '../../core/lifecycle/lifecycle.js'
import { takeTitle } from '../../core/rename/receive.js'
import type { World } from '../../core/sessions/profile.js'
import type { SessionFacts } from '../../core/sessions/record.js'
import { type HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { locateHostProcess } from '../../node/hooks/host-process.js'
import type { Spawn } from './addresses.js'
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
        ? undefined
        : await locateHostProcess(world, { host: CODEX.key, id }, event.hook_event_name === 'SessionStart'),
    ...(isRootEvent && { title: readThreadName(id), transcript: asText(event.transcript_path) }),
  }
  const session = new HookSession<Spawn>({
    world,
    facts,
    scope: id,
    transcripts: codexTranscripts,
    listInstalled: () => listRoleNames(world.env, project),
  })
  // What a subagent's hook says appears only in that subagent's view.
  return session.answer(() => dispatchEvent(session, event), isRootEvent)
}

async function dispatchEvent(session: HookSession<Spawn>, event: JsonObject): Promise<HookOutput | undefined> {
  const threadId = asText(event.agent_id) ?? session.facts.id
  const isUnconfirmed = ({ hasStarted, parentId }: Spawn): boolean => !hasStarted && parentId === threadId
  switch (event.hook_event_name) {
    case 'SessionStart':
      return session.begin()
    case 'PreToolUse':
      return beforeTool(session, event)
    case 'PostToolUse':
      if (parseTool(event.tool_name)?.name === SPAWN_TOOL) return confirmSpawn(session, event)
      await session.finish(readEnding)
      break
    case 'PermissionRequest':
      await session.noteWait(asText(event.agent_id) ?? MAIN, {
        tool: asText(event.tool_name),
        since: Date.now(),
        isUnwatched: true,
      })
      break
    case 'SubagentStart':
      return startChild(session, event)
    case 'SubagentStop':
      await session.finishAgent(threadId, 'completed')
      await session.cancel(isUnconfirmed)
      break
    case 'Stop':
      // Codex gives a thread its title in the first turn.
      await session.record()
      await session.finish(readEnding)
      await session.cancel(isUnconfirmed)
      await applyTitle(session).catch((error) => session.report(messageOf(error)))
      break
    case 'SessionEnd':
      await session.close((agent) => readEnding(agent) ?? stopIfRunning(agent))
  }
  return undefined
}

/** Claude Code's plugin has no Node to call Codex with, and leaves the title in the session's inbox. */
async function applyTitle({ machine, facts }: HookSession<Spawn>): Promise<void> {
  const title = await takeTitle(machine, facts, facts.title)
  if (title) await (await import('./threads.js')).setThreadName(facts.id, title)
}

const readEnding: StateChooser = ({ state, transcript }) =>
  state === 'running' ? peekThread(transcript).ending?.state : undefined
