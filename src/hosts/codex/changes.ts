import fs from 'node:fs'
import { dirname } from 'node:path'
import { type Change, countChanges, countLines } from '../../core/activity/edits.js'
import { asCount } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject } from '../../core/base/json.js'
import { parseHunks } from '../../core/patches/difference.js'
import { takeSide } from '../../core/patches/patch.js'
import { readTime } from '../../node/transcripts.js'

/** When a patch was applied. `earliest` allows for a file system's clock, which lags. */
interface Span {
  earliest: number
  end: number
}

const CLOCK_LAG_MS = 20

/** The legacy history mode tells only when a patch ended, which is soon after it wrote. */
const USUAL_PATCH_MS = 2000

const MAX_CHECKED_BYTES = 16 * 1024 * 1024

/** What a line of a transcript says was changed. Codex records the patch that was asked for, so the disk says the rest. */
export function listChanges({ payload, timestamp }: JsonObject): Change[] {
  const event = asObject(payload)
  const patch = event.type === 'patch_apply_end' ? event : asObject(event.item)
  if (patch !== event && patch.type !== 'FileChange') return []
  const end = readTime(timestamp)
  const start = asCount(event.started_at_ms)
  const span = { earliest: start === undefined ? end - USUAL_PATCH_MS : start - CLOCK_LAG_MS, end }
  const call = { callId: asText(patch.call_id ?? patch.id) ?? String(end), at: start ?? end }
  const hasSucceeded = patch.status === 'completed' || patch.success === true
  return Object.entries(asObject(patch.changes)).flatMap(([path, asked]) => {
    const change = toChange({ ...call, path }, asObject(asked), span)
    return (change && (hasSucceeded ? change : confirm(change, span))) ?? []
  })
}

function toChange(base: Change, asked: JsonObject, span: Span): Change | undefined {
  const content = asText(asked.content)
  const lines = content === undefined ? undefined : countLines(content)
  if (asked.type === 'delete') {
    return { ...base, kind: 'deleted', added: 0, removed: lines, difference: { before: content, after: '' } }
  }
  if (asked.type === 'add') {
    // "Add File" also overwrites, and Codex keeps nothing of what was there.
    const wasThere = (stat(base.path)?.birthtimeMs ?? span.end) < span.earliest
    if (wasThere) return { ...base, added: lines, difference: { after: content } }
    return { ...base, kind: 'created', added: lines, removed: 0, difference: { before: '', after: content } }
  }
  const unified = asText(asked.unified_diff)
  const movedTo = asText(asked.move_path)
  if (unified === '' && !movedTo) return undefined
  return {
    ...base,
    ...(movedTo && { path: movedTo, movedFrom: base.path }),
    ...(unified !== undefined && {
      ...countChanges(parseHunks(unified).flatMap(({ lines }) => lines)),
      difference: { unified },
    }),
  }
}

/** A patch that fails keeps the files that it had got to. Of a file that has changed again since, we cannot tell. */
function confirm(change: Change, { earliest, end }: Span): Change | undefined {
  const { callId, path, at, kind } = change
  const file = stat(path)
  if ((kind === 'deleted') !== (file === undefined)) return undefined
  const changedAt = (file ?? stat(dirname(path)))?.mtimeMs ?? 0
  if (changedAt < earliest) return undefined
  if (Math.floor(changedAt) > end) return { callId, path, at, isUncertain: true }
  return !file || isInFile(change, file) ? change : undefined
}

function isInFile({ path, difference = {} }: Change, file: fs.Stats): boolean {
  try {
    if (!file.isFile() || file.size > MAX_CHECKED_BYTES) return false
    const text = fs.readFileSync(path, 'utf8')
    if (difference.unified === undefined) return text === difference.after
    return parseHunks(difference.unified).every(({ lines }) => text.includes(takeSide(lines, '+').join('\n')))
  } catch {
    return false
  }
}

function stat(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path)
  } catch {
    return undefined
  }
}
