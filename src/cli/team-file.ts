import { parseDataFile } from '../check/data-file.js'
import { type LinkedEntry, readLinkedFiles } from '../check/linked-files.js'
import { toPrintablePath } from '../check/places.js'
import { describeNearMiss, isPlain, readTeam, type TeamEntry } from '../check/team.js'
import { isAssignment } from '../check/team-formats.js'
import { findField, findText, type Tree } from '../check/tree.js'
import { messageOf } from '../core/base/text.js'
import { TASK_MARKER } from '../core/names/identity.js'
import type { Assignment } from '../library/assignment.js'
import type { Registry } from '../library/registry.js'
import { Team, type TeamAgent, type TeamOpts } from '../library/team.js'
import { RepeatedNamesError } from '../library/unique.js'
import { readRequired } from '../node/config.js'

/** YAML aliases can repeat a long task far beyond the size of the file. */
const MAX_TEAM_TEXT = 32 * 1024 * 1024

const TEXT_KEYS = ['task', 'role', 'category', 'subagent_type']

/** What stands in for a task, best first. */
const PURPOSE_KEYS = ['description', 'goal']
const INSTRUCTION_KEYS = ['instruction', 'developer_instructions', 'system_prompt', 'prompt']

const GENERAL_TYPE = 'general-purpose'

interface HintedAgent extends TeamAgent {
  /** A job title or a bare name. Like a role it can choose a theme, but it is no type to dispatch. */
  hint?: string
}

/** Names the team in a JSON, YAML or TOML file. Whatever is wrong with it is thrown before the ledger is touched. */
export function startTeamFile(path: string, registry: Registry, options: TeamOpts): Assignment[] {
  const file = parseDataFile(path, readRequired(path, 'agents file').text)
  const team = readTeam(file)
  if (!team) {
    const expected = 'an "agents" list or map, or a team of CrewAI, claude-swarm, cagent or connectome'
    throw new Error(describeNearMiss(file) ?? `${toPrintablePath(path)} is not a team. Expected ${expected}.`)
  }
  const { entries, problems } = readLinkedFiles(team, path)
  if (problems.length > 0) throw new Error(problems.join('\n'))
  const mistyped = entries.flatMap(findMistyped)
  if (mistyped.length > 0) throw new Error(mistyped.join('\n'))
  const agents = entries.map((entry) => toAgent(entry, isPlain(team)))
  if (agents.reduce((sum, { task, role }) => sum + (task?.length ?? 0) + (role?.length ?? 0), 0) > MAX_TEAM_TEXT) {
    throw new RangeError(`The tasks in ${toPrintablePath(path)} come to more than ${MAX_TEAM_TEXT / 1024 / 1024} MiB.`)
  }
  const places = entries.map(({ key, place }, index) =>
    key === undefined && isPlain(team) ? `agents[${index}]` : place,
  )
  try {
    const routed = agents.map((agent) => applyHint(agent, registry, options))
    return new Team(registry, options).admit(routed, places)
  } catch (error) {
    if (!(error instanceof RepeatedNamesError || error instanceof TypeError)) throw error
    throw new Error(`The team in ${toPrintablePath(path)} cannot start.\n${messageOf(error)}`, { cause: error })
  }
}

function findMistyped({ settings, place }: TeamEntry): string[] {
  return TEXT_KEYS.flatMap((key) => {
    const type = findField(settings, key)?.value.type ?? 'scalar'
    return type === 'scalar' ? [] : `${place} has an agent with a ${type} for "${key}", not text.`
  })
}

function toAgent({ key, name, settings, linked }: LinkedEntry, isPlainTeam: boolean): HintedAgent {
  // In a map, an agent that is only text is its task: `scout: map the auth module`.
  if (settings.type === 'scalar' && isPlainTeam) return { name, task: key === undefined ? null : settings.text }
  if (isAssignment(settings) && !isPlainTeam) return fromAssignment(name, settings)
  const [ownTask, role, category, subagentType] = TEXT_KEYS.map((field) => findText(settings, field))
  const agent = { name, task: ownTask?.trim() ? ownTask : findPurpose([settings, linked]), category, subagentType }
  const hasJobTitle = /\s/.test(role ?? '') && findAnyText(settings, ['goal', 'backstory']) !== undefined
  return isPlainTeam && !hasJobTitle ? { ...agent, role } : { ...agent, hint: role ?? name }
}

/** A hint counts only where nothing else points to a theme. */
function applyHint({ hint, ...agent }: HintedAgent, registry: Registry, options: TeamOpts): TeamAgent {
  const isRouted = !hint || options.role || (agent.task && registry.router.byTask(agent.task) !== null)
  if (isRouted) return agent
  return { ...agent, role: hint, subagentType: agent.subagentType || options.subagentType || GENERAL_TYPE }
}

function findPurpose(sources: readonly (Tree | undefined)[]): string | undefined {
  const texts = [PURPOSE_KEYS, INSTRUCTION_KEYS].flatMap((keys) => sources.map((source) => findAnyText(source, keys)))
  return texts.find(Boolean)
}

/** Keys are matched in any case, since one that was missed would silently change the theme. */
function findAnyText(settings: Tree | undefined, keys: readonly string[]): string | undefined {
  const fields = settings?.type === 'map' ? settings.fields : []
  const texts = keys.map((key) => fields.findLast((field) => field.key.trim().toLowerCase() === key)?.value)
  return texts.map((value) => (value?.type === 'scalar' ? value.text?.trim() : undefined)).find(Boolean)
}

/** The task is taken out of the prompt, so that the agent is not introduced twice. */
function fromAssignment(name: string | undefined, settings: Tree): TeamAgent {
  const prompt = findText(settings, 'prompt') ?? ''
  const marker = prompt.indexOf(`${TASK_MARKER}\n`)
  const task = marker < 0 ? prompt : prompt.slice(marker + TASK_MARKER.length + 1)
  const subagentType = findText(settings, 'agent_type') ?? findText(settings, 'subagent_type')
  const role = subagentType === GENERAL_TYPE && task.trim() ? undefined : subagentType
  return { name, task, role, subagentType, category: findText(settings, 'category') }
}
