import type { Disk } from '../../core/base/disk.js'
import { mapInBatches } from '../../core/base/lists.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import type { TranscriptOwner } from '../../core/sessions/transcript.js'

type Files = Pick<Disk, 'list' | 'modifiedAt'>
type TranscriptClues = Pick<TranscriptOwner, 'id' | 'transcript' | 'registry'>
type AgentClues = Pick<AgentRecord, 'id' | 'transcript' | 'sessionId' | 'earlierSessionIds'>

/** `<projects>/<project>/<session id>.jsonl` */
const SESSION_PATH = /^((.*)[\\/][^\\/]+)[\\/][^\\/]+\.jsonl$/
const PATH_IN_SESSION = /subagents[\\/](?:workflows[\\/][^\\/]+[\\/])?agent-[^\\/]+$/

/** Where a session's transcript is now. Claude Code files it by working folder, and moves it when that changes. */
export async function locateSession(
  files: Files,
  { id, transcript, registry }: TranscriptClues,
): Promise<string | undefined> {
  const [, project, projects = registry && `${registry}/../projects`] = SESSION_PATH.exec(transcript ?? '') ?? []
  const expected = project && `${project}/${id}.jsonl`
  if (!projects || (expected && (await findExisting(files, [expected])).length > 0)) return expected
  const candidates = (await listNames(files, projects)).map((name) => `${projects}/${name}/${id}.jsonl`)
  return (await findExisting(files, candidates)).at(-1) ?? expected
}

/**
 * The parts of an agent's transcript, the one last written to last. An agent that runs through `/clear`, `/branch` or
 * `/resume` goes on writing in the next session's folder. `moreFolders` are those of sessions that it may have reached.
 */
export async function locateAgent(
  files: Files,
  session: TranscriptClues,
  agent: AgentClues,
  moreFolders: readonly string[] = [],
): Promise<string[]> {
  const ids = new Set([...agent.earlierSessionIds, agent.sessionId, session.id])
  const transcripts = await Promise.all([...ids].map((id) => locateSession(files, { ...session, id })))
  const folders = [...transcripts.flatMap((path) => path?.replace(/\.jsonl$/, '') ?? []), ...moreFolders]
  const path = PATH_IN_SESSION.exec(agent.transcript ?? '')?.[0] ?? `subagents/agent-${agent.id}.jsonl`
  const parts = await findExisting(files, [...new Set(folders.map((folder) => `${folder}/${path}`))])
  return parts.length > 0 || !agent.transcript ? parts : [agent.transcript]
}

/** As `locateAgent`, with a look into every session that is filed beside its own, which it may have reached unseen. */
export async function searchForAgent(files: Files, session: TranscriptClues, agent: AgentClues): Promise<string[]> {
  const project = SESSION_PATH.exec((await locateSession(files, session)) ?? '')?.[1]
  const names = project ? await listNames(files, project) : []
  const siblings = names.filter((name) => !name.includes('.')).map((name) => `${project}/${name}`)
  return locateAgent(files, session, agent, siblings)
}

/** In the order in which they were last written to. */
async function findExisting(files: Files, paths: readonly string[]): Promise<string[]> {
  const readTime = async (path: string): Promise<number | undefined> => files.modifiedAt(path)
  const times = await mapInBatches(paths, (path) => readTime(path).catch(() => undefined))
  return paths
    .flatMap((path, index) => (times[index] === undefined ? [] : { path, at: times[index] }))
    .sort((one, other) => one.at - other.at)
    .map(({ path }) => path)
}

async function listNames(files: Files, folder: string): Promise<string[]> {
  try {
    return await files.list(folder)
  } catch {
    return []
  }
}
