import { parseDataFile } from '../check/data-file.js'
import { showPath } from '../check/places.js'
import { describeMissingTeam, readTeam, type TeamEntry } from '../check/team.js'
import { findField, findText } from '../check/tree.js'
import { messageOf } from '../core/base/text.js'
import type { Assignment } from '../library/assignment.js'
import type { Registry } from '../library/registry.js'
import { Team, type TeamAgent, type TeamOpts } from '../library/team.js'
import { RepeatedNamesError } from '../library/unique.js'
import { readRequired } from '../node/config.js'

/** YAML aliases can repeat a long task far beyond the size of the file. */
const MAX_TEAM_TEXT = 32 * 1024 * 1024

const TEXT_KEYS = ['task', 'role', 'category', 'subagent_type']

/** Names the team in a JSON, YAML or TOML file. Whatever is wrong with it is thrown before the ledger is touched. */
export function startTeamFile(path: string, registry: Registry, options: TeamOpts): Assignment[] {
  const config = parseDataFile(path, readRequired(path, 'agents file').text)
  const team = readTeam(config)
  if (!team) throw new Error(describeMissingTeam(config))
  const { entries } = team
  if (team.problems.length > 0) throw new Error(team.problems.join('\n'))
  const mistyped = entries.flatMap(findMistyped)
  if (mistyped.length > 0) throw new Error(mistyped.join('\n'))
  const agents = entries.map(toAgent)
  if (agents.reduce((sum, { task, role }) => sum + (task?.length ?? 0) + (role?.length ?? 0), 0) > MAX_TEAM_TEXT) {
    throw new RangeError(`The tasks in ${showPath(path)} come to more than ${MAX_TEAM_TEXT / 1024 / 1024} MiB.`)
  }
  const places = entries.map(({ key, place }, index) => (key === undefined ? `agents[${index}]` : place))
  try {
    return new Team(registry, options).admit(agents, places)
  } catch (error) {
    if (!(error instanceof RepeatedNamesError || error instanceof TypeError)) throw error
    throw new Error(`The team in ${showPath(path)} cannot start.\n${messageOf(error)}`, { cause: error })
  }
}

function findMistyped({ settings, place }: TeamEntry): string[] {
  return TEXT_KEYS.flatMap((key) => {
    const type = findField(settings, key)?.value.type ?? 'scalar'
    return type === 'scalar' ? [] : `${place} has an agent with a ${type} for "${key}", not text.`
  })
}

/** In a map, an agent that is only text is its task: `scout: map the auth module`. */
function toAgent({ key, name, settings }: TeamEntry): TeamAgent {
  if (settings.type === 'scalar') return { name, task: key === undefined ? null : settings.text }
  const [task, role, category, subagentType] = TEXT_KEYS.map((field) => findText(settings, field))
  return { name, task, role, category, subagentType }
}
