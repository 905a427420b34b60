import { asText, type JsonObject } from '../../../core/base/json.js'
import { describeNaming } from '../../../core/lifecycle/agents.js'
import type { World } from '../../../core/sessions/profile.js'
import { type AgentRecord, putAgent, type SessionFacts } from '../../../core/sessions/record.js'
import { installedAgentNames } from '../../../library/installed.js'
import { HookSession } from '../../../node/hooks/hook-session.js'
import type { Entry } from '../../../node/hooks/roster.js'
import { markProcess } from '../../../node/processes.js'
import { locateConfigFolder, locateRegistry } from '../registry.js'
import { Desk } from './desk.js'

/** An agent of this Claude Code process. Its `id` is whichever of the two below was known first. */
export interface Member extends Entry {
  sessionId: string
  callId?: string
  agentId?: string
  parentId?: string
  /** Whether the name went into the call's input, and so to the host and the caller. */
  isRewritten?: boolean
  isIntroduced?: boolean
}

/** What each handler works with. */
export interface Context {
  event: JsonObject
  session: HookSession<Member>
  desk: Desk
}

/** The session id of an event that has none, as when someone tries the hook by hand. It gets no record. */
const NO_SESSION = 'nosession'

export function createContext(machine: World, event: JsonObject): Context {
  const id = asText(event.session_id) || NO_SESSION
  const { CLAUDE_PID, CLAUDE_PROJECT_DIR } = process.env
  const host = Number(CLAUDE_PID) > 0 ? markProcess(Number(CLAUDE_PID)) : undefined
  const facts: SessionFacts = {
    host: 'claude',
    id,
    route: 'hooks',
    project: CLAUDE_PROJECT_DIR || asText(event.cwd) || process.cwd(),
    process: host,
    registry: locateRegistry(machine),
    transcript: asText(event.transcript_path),
  }
  // `/clear` starts a new session in the same process, whose agents and their names live on.
  const rosterKey = host ? `process-${host.pid}-${host.started ?? ''}` : id
  const session = new HookSession<Member>({ machine, facts, rosterKey, textFields: ['sessionId'] })
  return { event, session, desk: new Desk(session.locateFolder(id), session.locateFolder(`due-${CLAUDE_PID || id}`)) }
}

export function holdInstalledNames({ session }: Context): void {
  const folders = [`${session.facts.project}/.claude`, locateConfigFolder(session.machine)]
  for (const name of installedAgentNames(folders.map((folder) => `${folder}/agents`))) session.namer.hold(name)
}

export async function recordMember(context: Context, member: Member, role: string, task: string): Promise<void> {
  const { id, name, nickname, agentId, parentId } = member
  if (member.sessionId === NO_SESSION) return
  const agent: AgentRecord = {
    id: agentId ?? id,
    ...describeNaming(name, nickname),
    role,
    task,
    state: 'running',
    startedAt: Date.now(),
    parentId,
    transcript: agentId && locateTranscript(context, agentId),
  }
  await context.session.record((agents) => putAgent(agents, agent))
}

export function locateTranscript({ event, session }: Context, agentId: string): string | undefined {
  const given = event.agent_id === agentId ? asText(event.agent_transcript_path) : undefined
  return given ?? session.facts.transcript?.replace(/\.jsonl$/, () => `/subagents/agent-${agentId}.jsonl`)
}
