import { asObject, type JsonObject } from '../base/json.js'
import { findNearest } from '../base/suggest.js'
import { quote } from '../base/text.js'
import { FieldReader } from './fields.js'
import { readAgentSection } from './permissions.js'
import { ConfigError, childPath } from './problems.js'
import { readRecording, TOP_LEVEL_KEYS } from './settings.js'
import type { UserConfig } from './types.js'

const AGENT_KEY = 'default_permissions'

/** The keys that say what may be recorded and what agents may do. */
const GUARDED_KEYS = ['activity', 'patches', 'agent', AGENT_KEY]

/**
 * The problems that leave open what the user chose for a guarded key: an invalid value, or a key that is nearly
 * that one or stands in the wrong place. With any of them nothing is recorded, and the config permits nothing.
 */
export function findDoubts(config: object): string[] {
  const { agent } = config as JsonObject
  const reader = new FieldReader()
  readRecording(reader, config as JsonObject)
  readAgentSection(reader, agent)
  const nearMisses = [...findNearMisses(config, '', TOP_LEVEL_KEYS), ...findNearMisses(agent, 'agent', [AGENT_KEY])]
  return [...new Set([...reader.problems, ...nearMisses])]
}

/**
 * What a config permits every agent. Throws a ConfigError where there is a doubt. Another fault does not take the
 * permissions away.
 */
export function readDefaultPermissions(config: UserConfig, source: string): string[] {
  const doubts = findDoubts(config)
  if (doubts.length > 0) throw new ConfigError(source, doubts)
  return config.agent?.default_permissions ?? []
}

function findNearMisses(section: unknown, path: string, knownKeys: readonly string[]): string[] {
  return Object.keys(asObject(section)).flatMap((key) => {
    const meant = knownKeys.includes(key) ? undefined : findNearest(key.trim(), [...knownKeys, ...GUARDED_KEYS])
    if (meant === undefined || !GUARDED_KEYS.includes(meant)) return []
    const place = meant === AGENT_KEY ? ' under "agent"' : ' at the top level'
    return `${childPath(path, key)}: write this key as ${quote(meant)}${knownKeys.includes(meant) ? '' : place}.`
  })
}
