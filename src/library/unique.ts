import { describeType } from '../core/base/json.js'
import { describeRepeats, findRepeats, type Repeat } from '../core/names/repeats.js'

/** An agent with or without a `name`, or just its name. */
export type NamedAgent = { readonly name?: unknown } | object | string | number

/** Its message has a sentence for each repeated name, then one piece of advice. */
export class RepeatedNamesError extends Error {
  override name = 'RepeatedNamesError'

  constructor(readonly repeats: readonly Repeat[]) {
    super(describeRepeats(repeats))
  }
}

/** Reads every name, then throws one RepeatedNamesError for all that are given more than once. */
export function assertAgentNamesUnique(agents: Iterable<NamedAgent>): void {
  const repeats = findRepeatedAgentNames(agents)
  if (repeats.length > 0) throw new RepeatedNamesError(repeats)
}

/** The repeated names, each with its places: `agents[0]`. Names compare exactly, as text. */
export function findRepeatedAgentNames(agents: Iterable<NamedAgent>): Repeat[] {
  return findRepeats(
    listAgents(agents).flatMap((agent, index) => {
      const name = readName(agent)
      return name === undefined ? [] : { name, place: `agents[${index}]` }
    }),
  )
}

export function listAgents<Agent>(agents: Iterable<Agent>): Agent[] {
  if (typeof agents === 'object' && agents !== null && Symbol.iterator in agents && !(agents instanceof Map)) {
    return [...agents]
  }
  throw new TypeError(`The agents must be a list, not ${describeType(agents)}.`)
}

/** Undefined for an agent whose name is missing or null. */
export function readName(agent: NamedAgent | null | undefined): string | undefined {
  const name = typeof agent === 'object' || typeof agent === 'function' ? (agent as { name?: unknown })?.name : agent
  return name === undefined || name === null ? undefined : String(name)
}
