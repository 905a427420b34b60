import { resolve } from 'node:path'
import { type Change, countChanges, type Difference, type Hunk } from '../../../core/activity/edits.js'
import { asCount } from '../../../core/activity/work.js'
import { asObject, asText, type JsonObject } from '../../../core/base/json.js'
import { compareLines } from '../../../core/patches/compare.js'
import { parseHunks } from '../../../core/patches/difference.js'
import { takeSide } from '../../../core/patches/patch.js'
import { readBytes } from '../../../node/disk.js'
import type { ToolCall } from './api.js'

const MAX_TEXT_BYTES = 1024 * 1024
const PATCH_HEADER = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.+)/gm

/** The errors of a call that OpenCode refused before it wrote anything. */
const REFUSAL = /verification failed|patch rejected|rejected permission|specified a rule/i

/** A file's text. Null where there is no file, and nothing where it is no text or too long. */
type Content = string | null | undefined

/** A call that is about to change files, with what they held: OpenCode's own patches lack their indentation. */
export interface Editing {
  callId: string
  at: number
  args: JsonObject
  before: Map<string, Content>
}

/**
 * Reads the files that a call is about to change. Nothing for a tool that is not known to edit. `folder` is where the
 * call's relative paths begin.
 */
export function beginEditing({ tool, callID }: ToolCall, args: JsonObject, folder: string): Editing | undefined {
  const patch = tool === 'apply_patch' ? asText(args.patchText) : undefined
  const file = tool === 'edit' || tool === 'write' ? asText(args.filePath) : undefined
  const named = file ? [file] : [...(patch ?? '').matchAll(PATCH_HEADER)].map(([, path = '']) => path.trim())
  if (named.length === 0) return undefined
  const before = new Map(named.map((path) => resolve(folder, path)).map((path) => [path, readContent(path)]))
  const at = Date.now()
  // Some providers use a call's id again in a later turn.
  return { callId: `${callID}@${at}`, at, args, before }
}

/** What a call has changed, given the metadata of its result. */
export function listChanges(editing: Editing, metadata: JsonObject): Change[] {
  const { callId, at, args, before } = editing
  const [first = ''] = before.keys()
  if (typeof args.content === 'string') {
    // The file keeps a byte order mark that it had.
    const mark = before.get(first)?.startsWith('\ufeff') && !args.content.startsWith('\ufeff') ? '\ufeff' : ''
    return compare(editing, first, mark + args.content)
  }
  const files = Array.isArray(metadata.files) ? metadata.files : [{ ...asObject(metadata.filediff), filePath: first }]
  return files.map(asObject).flatMap(({ filePath, movePath, type, patch, additions, deletions }): Change[] => {
    const source = resolve(asText(filePath) ?? first)
    const path = resolve(asText(movePath) ?? source)
    if (type === 'delete') return compare(editing, path, null)
    // The patch of an added file is against nothing, even where it has replaced one.
    if (type === 'add' || args.oldString === '') return compare(editing, path, readContent(path))
    if (additions === 0 && deletions === 0 && path === source) return []
    const difference = restoreIndentation(asText(patch), before.get(source), readContent(path))
    const movedFrom = path === source ? undefined : source
    return [{ callId, at, path, movedFrom, added: asCount(additions), removed: asCount(deletions), difference }]
  })
}

/** A patch is written file by file, and its error does not say how far it came. */
export function listChangesOfFailure(editing: Editing, error: string): Change[] {
  const patch = asText(editing.args.patchText)
  if (!patch || REFUSAL.test(error)) return []
  const spelled = new Set(splitBareLines(patch).map((line) => line.trimEnd()))
  return [...editing.before].flatMap(([path, before]) => {
    const after = readContent(path)
    if (before === undefined || after === undefined || before === after) return []
    const lines = compareLines(splitBareLines(before ?? ''), splitBareLines(after ?? ''))
    const isOwn = after === null || lines?.every((line) => line.startsWith(' ') || spelled.has(line.trimEnd()))
    return isOwn ? compare(editing, path, after) : [{ callId: editing.callId, at: editing.at, path, isUncertain: true }]
  })
}

function compare({ callId, at, before: contents }: Editing, path: string, after: Content): Change[] {
  const before = contents.get(path)
  const change = { callId, at, path, kind: nameKind(before, after) }
  if (before === undefined || after === undefined) return [change]
  if (before === after) return []
  const difference = { before: before ?? '', after: after ?? '' }
  const lines = compareLines(splitBareLines(difference.before), splitBareLines(difference.after))
  return [{ ...change, ...(lines && countChanges(lines)), difference }]
}

function nameKind(before: Content, after: Content): Change['kind'] {
  if (before === null) return 'created'
  return after === null ? 'deleted' : undefined
}

/**
 * Takes the lines of OpenCode's patch from the file as it was and is. The two are not simply compared, as another
 * call may have changed the file meanwhile.
 */
function restoreIndentation(unified: string | undefined, before: Content, after: Content): Difference | undefined {
  if (!unified) return undefined
  const [old, fresh] = [splitBareLines(before ?? ''), splitBareLines(after ?? '')]
  const hunks: Hunk[] = []
  for (const { oldStart, newStart, lines } of parseHunks(unified)) {
    const removed = findBlock(old, takeSide(lines, '-'), oldStart)
    const added = findBlock(fresh, takeSide(lines, '+'), newStart)
    if (!removed || !added) return { unified, isWhitespaceLost: true }
    const restore = (line: string): string => {
      if (line.startsWith(' ')) removed.shift()
      return line.startsWith('\\') ? line : line[0] + ((line.startsWith('-') ? removed : added).shift() ?? '')
    }
    hunks.push({ oldStart, newStart, lines: lines.map(restore) })
  }
  return { hunks }
}

/** The lines of a file that a hunk's are but for white space: at its line number, or else at their only place. */
function findBlock(file: readonly string[], side: readonly string[], start: number): string[] | undefined {
  const wanted = side.map((line) => line.trim())
  const isAt = (index: number): boolean => wanted.every((line, offset) => file[index + offset]?.trim() === line)
  const [index, ...others] = isAt(start - 1) ? [start - 1] : [...file.keys()].filter(isAt)
  return index === undefined || others.length > 0 ? undefined : file.slice(index, index + wanted.length)
}

function splitBareLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n')
}

function readContent(path: string): Content {
  try {
    const bytes = readBytes(path, MAX_TEXT_BYTES)
    return bytes ? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes) : null
  } catch {
    return undefined
  }
}
