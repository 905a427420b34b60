import { join } from 'node:path'
import { isSwitchedOn } from '../../../core/base/environment.js'
import { asText, isObject, type JsonObject, parseLine } from '../../../core/base/json.js'
import { describeDeletedState } from '../../../core/sessions/journal.js'
import { nodeDisk } from '../../../node/disk.js'
import { readLines } from '../../../node/lines.js'
import { locateConfigFolder } from '../registry.js'
import { locateRecord, readJson } from '../transcript.js'
import { type HookContext, locateTranscript } from './context.js'

/** Claude Code's own record of an agent. It is written only after the SubagentStart hooks have returned. */
export interface HostRecord {
  callId?: string
  name?: string
  description: string
  parentId?: string
  isForeground: boolean
}

export function readHostRecord(context: HookContext, agentId: string): HostRecord | undefined {
  const transcript = locateTranscript(context, agentId)
  const meta = readJson(transcript && locateRecord(transcript))
  return (
    meta && {
      callId: asText(meta.toolUseId),
      name: asText(meta.name),
      description: asText(meta.description) ?? '',
      parentId: asText(meta.parentAgentId),
      isForeground: meta.requestShape === 'foreground',
    }
  )
}

/** The agents that the host has a record of in this session. */
export function listHostAgents({ session }: HookContext): string[] {
  const folder = session.facts.transcript?.replace(/\.jsonl$/, '/subagents')
  const names = folder ? nodeDisk.list(folder) : []
  return names.flatMap((name) => /^agent-(.+)\.meta\.json$/.exec(name)?.[1] ?? [])
}

/** The host has a record of an agent only once its start has been through our hook, and so is in our log. */
export async function checkForDeletedState(context: HookContext, agentId?: string): Promise<void> {
  const { session } = context
  const hasLog = (): boolean => session.journal.session !== undefined
  if (hasLog() || !listHostAgents(context).some((id) => id !== agentId)) return
  await session.journal.read()
  if (!hasLog()) session.report(describeDeletedState(session.machine))
}

/** A call's prompt, once the host has written the call to its caller's transcript. */
export function readPrompt(context: HookContext, callId: string, callerId: string | undefined): string | undefined {
  const transcript = callerId ? locateTranscript(context, callerId) : context.session.facts.transcript
  const messages = readLines(transcript, 'end').flatMap(
    (line) => (line.includes(callId) && parseLine(line)?.message) || [],
  )
  const blocks = messages.flatMap((message) => (message as JsonObject).content).filter(isObject)
  const input = blocks.find(({ id }) => id === callId)?.input
  return isObject(input) ? asText(input.prompt) : undefined
}

/** Whether a named dispatch would start a teammate: with teams on, or in a session that has had a team. */
export function mayStartTeammates({ session }: HookContext): boolean {
  if (isSwitchedOn(session.machine.env.CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS)) return true
  const teams = join(locateConfigFolder(session.machine), 'teams')
  const mentionsSession = (team: string): boolean =>
    readLines(join(teams, team, 'config.json'), 'start').some((line) => line.includes(session.facts.id))
  return nodeDisk.list(teams).some(mentionsSession)
}
