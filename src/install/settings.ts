import { describeType, isObject, type JsonObject, parseJson } from '../core/base/json.js'
import { messageOf } from '../core/base/text.js'
import { readExactText } from './text-file.js'

export interface SettingsFile {
  path: string
  /** For a host that strips comments from its settings before it parses them. */
  allowComments?: boolean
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

/** The text with spaces in place of its comments, so that every offset, line and column stays. */
export function blankOutComments(text: string): string {
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g, (found) =>
    found.startsWith('"') ? found : found.replace(/[^\r\n]/g, ' '),
  )
}
