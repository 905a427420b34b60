import { type Disk, MAX_FILE_BYTES } from './disk.js'
import { isObject, type JsonObject, parseJson } from './json.js'
import { messageOf } from './text.js'
import { type UpdateOptions, updateFile } from './update.js'

/** A kind of JSON state file. Each carries its version, and one that we cannot read is never overwritten. */
export interface Format<Content> {
  /** For messages: "session record". */
  what: string
  version: number
  /** Such a file is not synced, so one that a power cut has emptied or cut short counts as missing. */
  isDisposable?: boolean
  fits(value: JsonObject): value is JsonObject & Content
}

/** A file that is not of its format. The message says which, and what to do. */
export class FormatError extends Error {}

export class NewerFormatError extends FormatError {}

export async function readDocument<Content>(
  disk: Disk,
  path: string,
  format: Format<Content>,
): Promise<Content | undefined> {
  return parseDocument(await disk.read(path), path, format)
}

/** `change` may run several times. It returns no content to leave the file alone. */
export function updateDocument<Content, Result>(
  disk: Disk,
  path: string,
  format: Format<Content>,
  change: (content: Content | undefined) => { content?: Content; result: Result },
  options?: UpdateOptions,
): Promise<Result> {
  const changeText = (before: string | undefined): { text?: string; result: Result } => {
    const { content, result } = change(parseDocument(before, path, format))
    return { text: content && serializeDocument(path, format, content), result }
  }
  return updateFile(disk, path, changeText, options)
}

/** Refuses what no reader would take. */
export function serializeDocument<Content>(path: string, format: Format<Content>, content: Content): string {
  const text = `${JSON.stringify({ version: format.version, ...content })}\n`
  const mayBeTooLarge = text.length * 3 > MAX_FILE_BYTES
  if (mayBeTooLarge && new TextEncoder().encode(text).length > MAX_FILE_BYTES) {
    throw new Error(`The ${format.what} ${path} would outgrow the limit of ${MAX_FILE_BYTES / 1024} KiB.`)
  }
  return text
}

export function parseDocument<Content>(
  text: string | undefined,
  path: string,
  format: Format<Content>,
): Content | undefined {
  if (text === undefined) return undefined
  const remedy = 'It was left as it is: mend it or move it away.'
  let value: unknown
  try {
    value = parseJson(text)
  } catch (error) {
    if (format.isDisposable && isCutShort(text)) return undefined
    throw new FormatError(`The ${format.what} ${path} ${messageOf(error)}. ${remedy}`)
  }
  if (isObject(value) && typeof value.version === 'number' && value.version > format.version) {
    throw new NewerFormatError(`The ${format.what} ${path} was written by a newer named-subagents. Upgrade this one.`)
  }
  if (isObject(value) && value.version === format.version && format.fits(value)) return value
  throw new FormatError(`${path} is not a ${format.what}. ${remedy}`)
}

/** What a power cut leaves of one of our files: nothing, zeros, or its start without the line's end. */
function isCutShort(text: string): boolean {
  return text.trim() === '' || text.includes('\0') || (text.startsWith('{"version":') && !text.endsWith('\n'))
}
