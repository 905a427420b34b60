import type { Change } from '../../core/activity/edits.js'
import { asObject, asText, type JsonObject } from '../../core/base/json.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import type { ReadOptions, Transcript, TranscriptOwner, TranscriptReader } from '../../core/sessions/transcript.js'
import { readForwards, readTime } from '../../node/transcripts.js'
import { listChanges } from './changes.js'
import { peek } from './glimpse.js'
import { markAgent, Tally } from './tally.js'

const EDIT_NEEDLES = ['"fileEdits"', '"file_text"', '"old_str"', '"toolName":"apply_patch"']
const MAIN_NEEDLES = [...EDIT_NEEDLES, '"session.start"', '"session.usage_record"', '"compactionTokensUsed"']

/** A session and all its agents share one transcript, in which a subagent's entries have its id. */
export const copilotTranscripts: TranscriptReader = { read, peek, listSources: ({ transcript }) => [transcript ?? ''] }

function read(
  { transcript }: TranscriptOwner,
  agent?: AgentRecord,
  { from }: ReadOptions = {},
): Transcript | undefined {
  const tally = new Tally()
  const changes: Change[] = []
  /** One for each message that it was sent. Another hook that sends it back to work only has it answer again. */
  const answers: string[] = []
  let answered = 0
  let startedAt = 0
  const take = (entry: JsonObject): void => {
    // A fork begins with a copy of another session's entries.
    if (entry.type === 'session.start') startedAt = readTime(entry.timestamp)
    if (entry.agentId !== agent?.id || readTime(entry.timestamp) < startedAt) return
    const { toolCallId, source, content, toolRequests, chunkIndex } = asObject(entry.data)
    if (entry.type === 'tool.execution_complete') changes.push(...listChanges(entry, tally.open.get(toolCallId)))
    if (entry.type === 'user.message' && (source === undefined || /^agent-/.test(String(source))))
      answered = answers.length
    if (entry.type === 'assistant.message') {
      const text = `${chunkIndex ? (answers[answered] ?? '') : ''}${asText(content) ?? ''}`
      const goesOn = Array.isArray(toolRequests) && toolRequests.length > 0
      if (goesOn) answers.length = answered
      else if (text) answers[answered] = text
    }
    tally.take(entry)
  }
  const whole = agent ? [markAgent(agent.id)] : MAIN_NEEDLES
  const extent = readForwards(transcript, from ? EDIT_NEEDLES : whole, take, from)
  if (!extent || from) return extent && { ...extent, changes }
  // Its entries have another id where another hook has taken its name out of the prompt.
  if (agent && !tally.describeProgress().lastActiveAt) return undefined
  const [report, ...replies] = answers
  return {
    ...extent,
    ...tally.describeWork(extent.isPartial),
    changes,
    report,
    replies,
    failure: tally.ending?.failure,
  }
}
