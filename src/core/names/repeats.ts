import { groupBy } from '../base/lists.js'
import { listInWords, toSafeJson } from '../base/text.js'

/** A name, and where it is given: `agents[2]`, `team.yaml:14`, `pins.debug`. */
export interface NamedPlace {
  name: string
  place: string
}

export interface Repeat {
  name: string
  places: string[]
}

/** The names given more than once, in order of first appearance. Names compare exactly. */
export function findRepeats(entries: Iterable<NamedPlace>): Repeat[] {
  return [...groupBy(entries, ({ name }) => name)]
    .filter(([, namesakes]) => namesakes.length > 1)
    .map(([name, namesakes]) => ({ name, places: namesakes.map(({ place }) => place) }))
}

export function describeRepeat({ name, places }: Repeat): string {
  return `${listInWords(places)} are ${places.length === 2 ? 'both' : 'all'} named ${toSafeJson(name)}.`
}

export const REPEAT_ADVICE =
  'Keep one agent of each name and rename or remove the others. ' +
  'Whatever is stored under a name stays with the agent that keeps it, so a renamed agent starts without it.'

/** A sentence for each repeat, then the advice, each on its own line. */
export function describeRepeats(repeats: readonly Repeat[]): string {
  return [...repeats.map(describeRepeat), REPEAT_ADVICE].join('\n')
}
