import { describeType, isObject } from '../core/base/json.js'
import { quote, stripUnprintable } from '../core/base/text.js'
import { describeUnknownCategory } from '../core/config/merge.js'
import { findRepeats, type NamedPlace } from '../core/names/repeats.js'
import { toNameKey } from '../core/names/spelling.js'
import { toKnownCategory } from './allocate.js'
import { type Assignment, buildAssignment } from './assignment.js'
import { drawForCategories, type FanoutOpts } from './fanout.js'
import { type Registry, resolveCategory } from './registry.js'
import { listAgents, RepeatedNamesError, readName } from './unique.js'

const MAX_NAME_LENGTH = 200
const TEXT_KEYS = ['task', 'role', 'category', 'subagentType'] as const

/** It needs a task or a role. */
export interface TeamAgent {
  /** Kept as it is. Without one the agent gets a themed name. */
  name?: string | number | null
  task?: string | null
  role?: string | null
  category?: string | null
  subagentType?: string | null
}

/** `role`, `category` and `subagentType` serve the agents that have none of their own. */
export type TeamOpts = Omit<FanoutOpts, 'perTask'>

/**
 * Names a configured team. Throws a RepeatedNamesError for repeated names, and a TypeError for unsound agents,
 * before the ledger is touched.
 */
export function startTeam(agents: Iterable<TeamAgent>, registry: Registry, options: TeamOpts = {}): Team {
  const team = new Team(registry, options)
  team.admit(listAgents(agents))
  return team
}

/** Agents of which no two have one name. */
export class Team {
  readonly #registry: Registry
  readonly #options: TeamOpts
  readonly #assignments: Assignment[] = []
  readonly #places = new Map<string, string>()
  readonly #configured: string[] = []

  constructor(registry: Registry, options: TeamOpts) {
    this.#registry = registry
    // These may be iterators, which can be read only once.
    this.#options = {
      ...options,
      avoid: [...(options.avoid ?? [])],
      agentsDirs: options.agentsDirs && [...options.agentsDirs],
    }
  }

  /** One for each agent, in the order they were given. */
  get assignments(): Assignment[] {
    return [...this.#assignments]
  }

  /** Refuses a name that the team holds, be it configured or drawn. A refusal changes nothing. */
  add(agent: TeamAgent): Assignment {
    return this.admit([agent])[0] as Assignment
  }

  /** @internal Admits all of the agents or none. */
  admit(agents: readonly TeamAgent[], givenPlaces?: readonly string[]): Assignment[] {
    const places = givenPlaces ?? agents.map((_, index) => `agents[${this.#assignments.length + index}]`)
    const names = agents.map(readName)
    const named = names.flatMap((name, index) => (name === undefined ? [] : { name, place: places[index] as string }))
    this.#refuseRepeats(named)
    const problems = agents.flatMap((agent, index) => this.#findProblems(agent, places[index] as string))
    if (problems.length > 0) throw new TypeError(problems.join('\n'))

    const configured = named.map(({ name }) => name)
    const categories = agents.map((agent) => this.#route(agent))
    const unnamed = categories.filter((_, index) => names[index] === undefined)
    const drawn = this.#draw(unnamed, configured).values()
    const assignments = agents.map((agent, index) =>
      this.#assign(agent, names[index] ?? (drawn.next().value as string), categories[index] as string),
    )
    for (const name of configured) this.#configured.push(name)
    for (const [index, assignment] of assignments.entries()) {
      this.#assignments.push(assignment)
      this.#places.set(assignment.nickname, places[index] as string)
    }
    return assignments
  }

  #refuseRepeats(named: readonly NamedPlace[]): void {
    const held = [...new Set(named.map(({ name }) => name))].flatMap((name) => {
      const place = this.#places.get(name)
      return place === undefined ? [] : { name, place }
    })
    const repeats = findRepeats([...held, ...named])
    if (repeats.length > 0) throw new RepeatedNamesError(repeats)
  }

  #findProblems(agent: TeamAgent, place: string): string[] {
    if (!isObject(agent as unknown)) return [`${place} is ${describeType(agent)}, not an object with a task or a role.`]
    const mistyped = TEXT_KEYS.filter((key) => typeof (agent[key] ?? '') !== 'string')
    if (mistyped.length > 0)
      return mistyped.map((key) => `${place} has ${describeType(agent[key])} for "${key}", not text.`)
    const { categories } = this.#registry
    const name = readName(agent)
    const problems: string[] = []
    if (name !== undefined && !isUsableName(name)) {
      problems.push(
        `${place} is named ${quote(name)}, but a name is one printable line of 1 to ${MAX_NAME_LENGTH} characters.`,
      )
    }
    if (!agent.task?.trim() && !(agent.role || this.#options.role)?.trim())
      problems.push(`${place} needs a "task" or a "role".`)
    if (agent.category && !Object.hasOwn(categories, agent.category)) {
      problems.push(`${place}: ${describeUnknownCategory(agent.category, categories)}`)
    }
    return problems
  }

  #route({ task, role, category }: TeamAgent): string {
    const clues = { task, role: role || this.#options.role, category: category || this.#options.category }
    return toKnownCategory(this.#registry, resolveCategory(this.#registry, clues))
  }

  /** A configured name is withheld in every spelling and generation. A pin that the team holds is not issued again. */
  #draw(categories: readonly string[], newlyConfigured: readonly string[]): string[] {
    if (categories.length === 0) return []
    const withheld = [...this.#configured, ...newlyConfigured].flatMap((name) => [name, name.replace(/[·-]\d+$/, '')])
    const pins = Object.entries(this.#options.pins ?? {})
    const heldKeys = new Set(pins.length > 0 ? [...this.#places.keys(), ...newlyConfigured].map(toNameKey) : [])
    const isFree = ([, pin]: [string, string]): boolean => !heldKeys.has(toNameKey(String(pin)))
    const options = {
      ...this.#options,
      pins: Object.fromEntries(pins.filter(isFree)),
      avoid: [...(this.#options.avoid ?? []), ...withheld, ...pins.map(([, pin]) => String(pin))],
    }
    return drawForCategories(categories, this.#registry, options, this.#places.keys())
  }

  #assign(agent: TeamAgent, name: string, category: string): Assignment {
    const { withBio, subagentType, role } = this.#options
    const type = agent.subagentType || subagentType || agent.role || role
    return buildAssignment(agent.task ?? '', name, category, this.#registry, { subagentType: type, withBio })
  }
}

/** The name goes into a prompt and a label. */
function isUsableName(name: string): boolean {
  return name.trim() !== '' && name.length <= MAX_NAME_LENGTH && stripUnprintable(name) === name
}
