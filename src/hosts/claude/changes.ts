import { type Change, countChanges, countLines, type Difference, type Hunk } from '../../core/activity/edits.js'
import { asList, asObject, asText, type JsonObject } from '../../core/base/json.js'
import { vetShellChanges } from '../../core/patches/shell.js'

/** A tool call, from a transcript or from the mod's host. */
export interface ToolCall {
  callId: string
  tool: string
  input: JsonObject
  /** When it began. */
  at: number
}

const EDIT_TOOLS: readonly string[] = ['Edit', 'Write', 'NotebookEdit']

/** What a call that succeeded has changed. `result` is the tool's own record, and empty where the host has kept none. */
export function listChanges(call: ToolCall, result: JsonObject): Change[] {
  if (result.bashEditDiff) return listShellChanges(call, asObject(result.bashEditDiff))
  const { callId, tool, input, at } = call
  const path = asText(result.filePath ?? result.notebook_path ?? input.file_path ?? input.notebook_path)
  // A staged edit is held for review, and has changed nothing yet.
  if (!EDIT_TOOLS.includes(tool) || !path || result.staged || result.error) return []
  const difference = readDifference(input, result)
  const { before, after, hunks } = difference
  if (before === after && before !== undefined && result.type !== 'create') return []
  if (result.type !== 'create') return [{ callId, path, at, ...countHunks(hunks), difference }]
  return [{ callId, path, at, kind: 'created', added: countLines(after ?? ''), removed: 0, difference }]
}

/** What a screen can show of a call beside its tool. */
export function describeInput({ command, file_path, pattern, url, description }: JsonObject): string | undefined {
  return asText(command ?? file_path ?? pattern ?? url ?? description)
}

/** The result comes first, as a person may have amended the edit in its permission prompt. */
function readDifference(input: JsonObject, result: JsonObject): Difference {
  const sought = asText(result.oldString ?? input.old_string)
  const replacement = asText(result.newString ?? input.new_string) ?? ''
  const isEverywhere = (result.replaceAll ?? input.replace_all) === true
  const hunks = readHunks(result.structuredPatch)
  return {
    before: result.type === 'create' ? '' : asText(result.originalFile ?? result.original_file),
    after: asText(result.content ?? result.updated_file ?? input.content),
    replacement: sought === undefined ? undefined : { before: sought, after: replacement, isEverywhere },
    ...(hunks && { hunks, isWhitespaceLost: true }),
  }
}

/** The host lists whatever changed while the command ran, and has hunks for only the first few files. */
function listShellChanges({ callId, input, at }: ToolCall, diff: JsonObject): Change[] {
  const files = new Map(asList(diff.files).map((file) => [asObject(file).filePath, asObject(file)]))
  const paths = [...new Set([...files.keys(), ...asList(diff.changedFiles)])].flatMap((path) => asText(path) ?? [])
  const changes = paths.map((path): Change => {
    const file = files.get(path)
    const isCreated = file?.created || asList(diff.createdFiles).includes(path)
    const isDeleted = file?.deleted || asList(diff.deletedFiles).includes(path)
    const hunks = readHunks(file?.hunks)
    const kind = isCreated ? 'created' : isDeleted ? 'deleted' : undefined
    return { callId, path, at, kind, difference: hunks && { hunks } }
  })
  return vetShellChanges(asText(input.command) ?? '', changes)
}

/** The hunks of a tool's result. Nothing where the host gave up on the diff. */
function readHunks(value: unknown): Hunk[] | undefined {
  const hunks = asList(value).map(asObject)
  if (hunks.length === 0) return undefined
  return hunks.map(({ oldStart, newStart, lines }) => ({
    oldStart: Number(oldStart),
    newStart: Number(newStart),
    lines: asList(lines).map(String),
  }))
}

function countHunks(hunks: readonly Hunk[] | undefined): Pick<Change, 'added' | 'removed'> {
  return hunks ? countChanges(hunks.flatMap(({ lines }) => lines)) : {}
}
