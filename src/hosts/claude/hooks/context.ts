import { asText, type JsonObject } from '../../../core/base/json.js'
import type { World } from '../../../core/sessions/profile.js'
import type { AgentRecord, SessionFacts } from '../../../core/sessions/record.js'
import { listClaudeAgentFolders } from '../../../library/installed.js'
import { listAgentNames } from '../../../node/agent-files.js'
import { HookSession, locateHookFolder } from '../../../node/hooks/hook-session.js'
import { markProcess } from '../../../node/processes.js'
import { CLAUDE } from '../profile.js'
import { locateRegistry } from '../registry.js'
import { claudeTranscripts } from '../transcript.js'
import { HookFiles } from './hook-files.js'

/** An Agent call. Its own `callId` is whichever of the call's id and the agent's was known first. */
export type ClaudeCall = AgentRecord<ClaudeFields>

export interface ClaudeFields {
  /** The host's `tool_use_id`. */
  callId?: string
  /** Whether the name went into the call's input, and so to the host and the caller. */
  isRewritten?: boolean
  /** Whether the main thread has been told the name. */
  isIntroduced?: boolean
  /** The ids of the tasks that it last ended a turn to wait for. */
  awaited?: string[]
}

/** What each handler works with. */
export interface HookContext {
  event: JsonObject
  session: HookSession<ClaudeFields>
  files: HookFiles
}

/** The session id of an event that has none, as when someone tries the hook by hand. It gets no record. */
export const NO_SESSION = 'nosession'

export function createContext(world: World, event: JsonObject): HookContext {
  const id = asText(event.session_id) || NO_SESSION
  const { CLAUDE_PID, CLAUDE_PROJECT_DIR } = world.env
  const host = Number(CLAUDE_PID) > 0 ? markProcess(Number(CLAUDE_PID)) : undefined
  const project = CLAUDE_PROJECT_DIR || asText(event.cwd) || process.cwd()
  const facts: SessionFacts = {
    host: CLAUDE.key,
    id,
    route: 'hooks',
    project,
    process: host,
    registry: locateRegistry(world),
    transcript: asText(event.transcript_path),
  }
  // `/clear` starts a new session in the same process, whose agents and their names live on.
  const scope = host ? `process-${host.pid}-${host.started ?? ''}` : id
  const listInstalled = (): Set<string> => listAgentNames(listClaudeAgentFolders(project, world.env))
  const session = new HookSession<ClaudeFields>({
    world,
    facts,
    scope,
    isOneAtATime: true,
    listInstalled,
    transcripts: claudeTranscripts,
  })
  const locate = (key: string): string => locateHookFolder(session.machine, CLAUDE.key, key)
  return { event, session, files: new HookFiles(locate(id), locate(`due-${CLAUDE_PID || id}`)) }
}

export function locateTranscript({ event, session }: HookContext, agentId: string): string | undefined {
  const given = event.agent_id === agentId ? asText(event.agent_transcript_path) : undefined
  return given ?? session.facts.transcript?.replace(/\.jsonl$/, () => `/subagents/agent-${agentId}.jsonl`)
}
