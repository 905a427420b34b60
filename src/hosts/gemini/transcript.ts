import { type Change, countChanges } from '../../core/activity/edits.js'
import { asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import { compareLines, splitLines } from '../../core/patches/compare.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import type { ReadOptions, Transcript, TranscriptOwner, TranscriptReader } from '../../core/sessions/transcript.js'
import { readForwards, readTime } from '../../node/transcripts.js'
import { listEarlierChats, locateChat } from './chats.js'
import { peek } from './glimpse.js'
import { MESSAGE_NEEDLES, Tally } from './tally.js'

const EDIT_NEEDLES = ['"name":"write_file"', '"name":"replace"']

export const geminiTranscripts: TranscriptReader = {
  read,
  peek,
  listSources: (session, agent) => [session.transcript ?? '', (agent && locateChat(session, agent)) ?? ''],
}

function read(session: TranscriptOwner, agent?: AgentRecord, { from }: ReadOptions = {}): Transcript | undefined {
  const tally = new Tally()
  const changes: Change[] = []
  let report: string | undefined
  const take = (entry: JsonObject): void => {
    for (const call of tally.take(entry).filter(({ status }) => status === 'success')) {
      const change = toChange(call, entry)
      if (change) changes.push(change)
      if (call.name === 'complete_task') report = toReport(call.args)
    }
  }
  const needles = from ? EDIT_NEEDLES : MESSAGE_NEEDLES
  const earlier = agent || from ? [] : listEarlierChats(session).map((path) => readForwards(path, needles, take))
  const extent = readForwards(locateChat(session, agent), needles, take, from)
  if (!extent) return undefined
  const isPartial = [...earlier, extent].some((each) => each?.isPartial)
  return { ...extent, ...(!from && tally.describeWork(isPartial)), isPartial, changes, report }
}

function toChange({ id, name, args, resultDisplay }: JsonObject, message: JsonObject): Change | undefined {
  const given = asObject(args)
  // Of a file that `replace` has created, the result has only a sentence.
  const isBareCreation = name === 'replace' && given.old_string === '' && !isObject(resultDisplay)
  const result: JsonObject = isBareCreation
    ? { filePath: given.file_path, newContent: given.new_string, isNewFile: true }
    : asObject(resultDisplay)
  const { filePath: path, newContent, isNewFile } = result
  if (typeof path !== 'string' || typeof newContent !== 'string') return undefined
  const before = asText(result.originalContent) ?? ''
  // It keeps a file's CRLF when it writes, and shows the text without.
  const after = before.includes('\r\n') ? newContent.replace(/\r?\n/g, '\r\n') : newContent
  if (before === after && !isNewFile) return undefined
  const lines = compareLines(splitLines(before), splitLines(after))
  // The person may rewrite an edit before approving it, and then we cannot tell whose each line is.
  const { user_added_lines: addedByPerson, user_removed_lines: removedByPerson } = asObject(result.diffStat)
  return {
    callId: `${message.id} ${id}`,
    path,
    at: readTime(message.timestamp),
    kind: isNewFile ? 'created' : undefined,
    ...(lines && countChanges(lines)),
    difference: addedByPerson || removedByPerson ? undefined : { before, after },
  }
}

/** The call's one argument has the name and the form that the agent's definition gives it. A lone text is unwrapped. */
function toReport(value: unknown): string {
  const [only, ...more] = isObject(value) ? Object.values(value) : []
  const isWrapper = more.length === 0 && (typeof only === 'string' || isObject(only))
  return isWrapper ? toReport(only) : (asText(value) ?? JSON.stringify(value, null, 2))
}
