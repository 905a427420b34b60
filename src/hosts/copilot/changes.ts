import { type Change, countChanges, countLines, type Hunk } from '../../core/activity/edits.js'
import { asCount } from '../../core/activity/work.js'
import { asList, asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import { readTime } from '../../node/transcripts.js'

const KINDS = { create: 'created', delete: 'deleted' } as const
const CONTEXT_LINES = 3
const NO_LINE_FEED = '\\ No newline at end of file'

/** One file's part of a diff or a patch. Its paths begin with a slash, and are the ends of the real ones. */
interface Section {
  from: string
  to: string
  hunks: Hunk[]
}

/** What a call did to files, from the entries for its end and its start. One that failed may have changed some first. */
export function listChanges(end: JsonObject, start: JsonObject = end): Change[] {
  const { toolCallId, fileEdits, result, toolTelemetry } = asObject(end.data)
  const edits = asList(fileEdits).filter(isObject)
  const args = asObject(start.data).arguments
  const diff = asText(asObject(result).detailedContent)
  // A failed call has no diff, and a long one is cut off in mid-line.
  const hasDiff = diff?.endsWith('\n')
  const sections = diff && hasDiff ? parseDiff(diff) : parsePatch(asText(args) ?? '')
  const findPath = (ending: string): string | undefined =>
    edits.map(({ path }) => String(path)).find((path) => `/${path.replaceAll('\\', '/')}`.endsWith(ending))
  const moves = sections.filter(({ from, to }) => from !== to && findPath(from) && findPath(to))
  // Lines are counted by call, so the counts are a file's only where it is the one.
  const { linesAdded, linesRemoved } = asObject(edits.length === 1 && asObject(toolTelemetry).metrics)

  return edits.flatMap(({ path, kind }, index): Change[] => {
    if (typeof path !== 'string' || (kind === 'delete' && moves.some(({ from }) => findPath(from) === path))) return []
    const place = sections.findIndex(({ from, to }) => findPath(kind === 'delete' ? from : to) === path)
    const [section] = place < 0 ? [] : sections.splice(place, 1)
    const movedFrom = section && moves.includes(section) ? findPath(section.from) : undefined
    const change: Change = {
      callId: `${end.id ?? toolCallId} ${index}`,
      path,
      at: readTime(start.timestamp),
      ...(movedFrom ? { movedFrom } : { kind: KINDS[kind as keyof typeof KINDS] }),
    }
    const { file_text: text, old_str: before, new_str: after } = asObject(args)
    if (typeof text === 'string' && kind === 'create')
      return [{ ...change, added: countLines(text), removed: 0, difference: { before: '', after: text } }]
    const replacement = typeof before === 'string' && typeof after === 'string' ? { before, after } : undefined
    const counts =
      section && hasDiff
        ? countChanges(section.hunks.flatMap(({ lines }) => lines))
        : { added: asCount(linesAdded), removed: asCount(linesRemoved) }
    return [{ ...change, ...counts, difference: { hunks: section?.hunks, replacement, isWhitespaceLost: !hasDiff } }]
  })
}

function parseDiff(diff: string): Section[] {
  const parts = diff.split(/^diff --git /m).slice(1)
  return parts.map((part) => {
    const [head = '', ...bodies] = part.split('\n@@ ')
    const [, from = '', to = ''] = /^--- a(.*)\n\+\+\+ b(.*)/m.exec(head) ?? []
    const hunks = bodies.map((body, index) => {
      const [, oldStart, newStart] = /^-(\d+)\S* \+(\d+)/.exec(body) ?? []
      const lines = listSignedLines(body)
      const isLast = index === bodies.length - 1
      return { oldStart: Number(oldStart), newStart: Number(newStart), lines: isLast ? mendEnd(lines) : lines }
    })
    return { from, to, hunks }
  })
}

/** Copilot CLI's diff takes what follows a file's last line feed for a line, also where that is nothing. */
function mendEnd(lines: readonly string[]): string[] {
  const context = lines.length - 1 - lines.findLastIndex((line) => !line.startsWith(' '))
  // With all its context the hunk may stop just at the file's end or before it, so its last line is in doubt.
  if (context >= CONTEXT_LINES || lines.at(-1) === ' ') return lines.slice(0, -1)
  if (context > 0) return [...lines, NO_LINE_FEED]
  const shared = lines.findLastIndex((line) => line.startsWith(' '))
  const block = lines.slice(shared + 1)
  // Where lines were only added or only removed, the one before them ends the other side.
  const isOneSided = shared >= 0 && block.every((line) => line[0] === block[0]?.[0])
  const endSide = (sign: string): string[] => {
    const side = block.filter((line) => line.startsWith(sign))
    if (isOneSided) side.unshift(`${sign}${lines[shared]?.slice(1)}`)
    return side.length === 0 || side.at(-1) === sign ? side.slice(0, -1) : [...side, NO_LINE_FEED]
  }
  return [...lines.slice(0, isOneSided ? shared : shared + 1), ...endSide('-'), ...endSide('+')]
}

/** What the model gave `apply_patch`. It has no line numbers, and its context need not be exact. */
function parsePatch(patch: string): Section[] {
  const parts = patch.split(/^\*\*\* (?:Add|Update|Delete) File: /m).slice(1)
  return parts.map((part) => {
    const [, from = '', to = from] = /^(.*)(?:\n\*\*\* Move to: (.*))?/.exec(part) ?? []
    const toEnding = (path: string): string => path.replaceAll('\\', '/').replace(/^(?:\.*\/)*/, '/')
    const bodies = part.split('\n@@').map(listSignedLines)
    const hunks = bodies.filter((lines) => lines.length > 0).map((lines) => ({ oldStart: 1, newStart: 1, lines }))
    return { from: toEnding(from), to: toEnding(to), hunks }
  })
}

/** The first line is a header. */
function listSignedLines(text: string): string[] {
  return text.split('\n').filter((line, index) => index > 0 && /^[-+ ]/.test(line))
}
