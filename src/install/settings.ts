import { describeType, isObject, type JsonObject, parseJson } from '../core/base/json.js'
import { messageOf } from '../core/base/text.js'
import { readExactText } from './text-file.js'

export interface SettingsFile {
  path: string
  /** For a host that strips comments from its settings before it parses them. */
  allowComments?: boolean
  /** For a host that knows a hook by its place in the file: see placeholders.ts. */
  keepsPlaces?: boolean
}

export const LEFT_AS_IT_IS = 'It was left as it is: mend it and try again.'

/** A missing or blank file has no settings. Throws for a malformed one, with line and column. */
export function readSettings(file: SettingsFile): JsonObject {
  return parseSettings(readExactText(file.path) ?? '', file)
}

export function parseSettings(text: string, { path, allowComments }: SettingsFile): JsonObject {
  const json = (allowComments ? blankOutComments(text) : text).replace(/^\ufeff/, '')
  let settings: unknown
  try {
    settings = json.trim() === '' ? {} : parseJson(json)
  } catch (error) {
    throw new SyntaxError(`${path} ${messageOf(error)}. ${LEFT_AS_IT_IS}`)
  }
  if (!isObject(settings)) throw new Error(`${path} holds ${describeType(settings)}, not an object. ${LEFT_AS_IT_IS}`)
  return settings
}

/** Spaces in place of comments, so that an error's line and column stay. jsonc-parser's `stripComments` shifts them. */
function blankOutComments(text: string): string {
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g, (found) =>
    found.startsWith('"') ? found : found.replace(/[^\r\n]/g, ' '),
  )
}
