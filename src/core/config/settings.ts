import { asText, describeType, type JsonObject } from '../base/json.js'
import type { FieldReader } from './fields.js'
import { childPath } from './problems.js'

/** How hosts name agents, as the config's simple keys choose it. */
export interface Settings {
  /** Names that are never drawn. */
  exclude: readonly string[]
  /** The one category that every agent's name comes from. */
  only?: string
  /** An agent type, in lower case, and the name that it always gets. */
  fixedNames: Readonly<Record<string, string>>
  style: (typeof CHOICES.style)[number]
  repeats: (typeof CHOICES.repeats)[number]
  reportTags: (typeof CHOICES.report_tags)[number]
  activity: boolean
  /** Whether the text of each edit is kept. Never without `activity`. */
  patches: boolean
}

/** The first of each is the default. */
const CHOICES = {
  style: ['nickname', 'plain'],
  repeats: ['plain', 'suffix'],
  report_tags: ['auto', 'always', 'never'],
} as const

const SETTING_KEYS = ['exclude', 'only', 'fixed_names', 'activity', 'patches', ...Object.keys(CHOICES)]

export const TOP_LEVEL_KEYS = ['$schema', 'pins', 'categories', 'extend', 'agent', ...SETTING_KEYS]

/** The category that a list under `only` becomes. */
export const OWN_LIST = 'only'

export function readSettingKeys(reader: FieldReader, config: JsonObject): Settings {
  const { only } = config
  const recording = readRecording(reader, config)
  if (only != null && typeof only !== 'string' && !Array.isArray(only)) {
    reader.fault('only', `expected a category's key or a list of names, found ${describeType(only)}.`)
  }
  const fixed = Object.entries(reader.object(config.fixed_names, 'fixed_names')).flatMap(([type, value]) => {
    const name = reader.name(value, childPath('fixed_names', type))
    return name === undefined ? [] : [[type.toLowerCase(), name]]
  })
  return {
    exclude: reader.words(config.exclude, 'exclude'),
    only: Array.isArray(only) ? OWN_LIST : asText(only)?.trim().toLowerCase(),
    fixedNames: Object.fromEntries(fixed),
    style: reader.choice(config.style, 'style', CHOICES.style),
    repeats: reader.choice(config.repeats, 'repeats', CHOICES.repeats),
    reportTags: reader.choice(config.report_tags, 'report_tags', CHOICES.report_tags),
    ...recording,
  }
}

export function readRecording(reader: FieldReader, config: JsonObject): Pick<Settings, 'activity' | 'patches'> {
  const activity = reader.isOn(config.activity, 'activity')
  return { activity, patches: reader.isOn(config.patches, 'patches') && activity }
}
