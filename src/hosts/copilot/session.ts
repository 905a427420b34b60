import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { readAgentName } from '../../check/front-matter.js'
import { asText, type JsonObject } from '../../core/base/json.js'
import type { World } from '../../core/sessions/profile.js'
import type { AgentRecord, SessionFacts } from '../../core/sessions/record.js'
import { listAgentNames } from '../../node/agent-files.js'
import { nodeDisk } from '../../node/disk.js'
import { HookSession, locateHookFolder } from '../../node/hooks/hook-session.js'
import { locateHostProcess } from '../../node/hooks/host-process.js'
import { listProjectFolders } from '../../node/project.js'
import { BORROWED_FOLDER, locateCopilotHome, PROJECT_FOLDER } from './folders.js'
import { COPILOT } from './profile.js'
import { copilotTranscripts } from './transcript.js'

/** A call of the task tool. Hooks get no id for one, so the name in its prompt is what pairs it. */
export type TaskCall = AgentRecord<TaskFields>

export interface TaskFields {
  /** The time on the event that announced it, which every hook for that event gets. */
  sentAt?: number
}

export type CopilotHookSession = HookSession<TaskFields>

export interface Answer {
  /** For the timeline. */
  line?: string
  modifiedArgs?: JsonObject
  modifiedResponse?: string
}

/** The session that an event belongs to, whichever of its agents raised it. */
export async function openSession(
  world: World,
  event: JsonObject,
  isStart: boolean,
): Promise<CopilotHookSession | undefined> {
  const id = findSessionId(world, event)
  const project = asText(event.cwd)
  if (!id || !project) return undefined
  const home = locateCopilotHome(world.env, world.paths)
  const transcript = asText(event.transcriptPath) || join(home, 'session-state', id, 'events.jsonl')
  const process = await locateHostProcess(world, { host: COPILOT.key, id }, isStart)
  const facts: SessionFacts = { host: COPILOT.key, id, route: 'hooks', project, process, transcript }
  const listInstalled = (): Set<string> => {
    const projects = listProjectFolders(project, world.paths.home)
    const folders = projects.flatMap((folder) => [join(folder, PROJECT_FOLDER), join(folder, BORROWED_FOLDER)])
    return listAgentNames([home, ...folders].map((folder) => join(folder, 'agents')))
  }
  return new HookSession({
    world,
    facts,
    scope: id,
    isUnderWay: 'toolName' in event,
    listInstalled,
    transcripts: copilotTranscripts,
  })
}

export function recordSession(session: CopilotHookSession): void {
  session.record()
  const title = readChosenTitle(dirname(session.facts.transcript as string))
  if (title) session.recordTitle(title)
}

/** An agent's events name only its parent. So one that becomes a parent leaves word of the session it is in. */
export function linkToSession({ machine, facts }: CopilotHookSession, agentId: string): void {
  nodeDisk.write(locateLink(machine, agentId), facts.id)
}

function findSessionId(world: World, event: JsonObject): string | undefined {
  const transcript = asText(event.transcriptPath)
  const parentId = asText(event.parentAgentId)
  if (!parentId) return asText(event.sessionId)
  if (transcript) return basename(dirname(transcript))
  const link = locateLink(world, parentId)
  return (fs.existsSync(link) && nodeDisk.read(link)) || parentId
}

function locateLink(world: World, agentId: string): string {
  return locateHookFolder(world, COPILOT.key, `parent-v1-${agentId}`)
}

/** Until the person names a session, its name is its first prompt, which is not ours to keep. */
function readChosenTitle(folder: string): string | undefined {
  try {
    const workspace = nodeDisk.read(join(folder, 'workspace.yaml')) ?? ''
    return /^user_named: true\b/m.test(workspace) ? readAgentName(`---\n${workspace}\n---\n`)?.name : undefined
  } catch {
    return undefined
  }
}
