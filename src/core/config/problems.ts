import { quote } from '../base/text.js'
import { describeRepeat, REPEAT_ADVICE, type Repeat } from '../names/repeats.js'

const MOST_SHOWN = 100

/** Everything that is wrong with a config or registry, each problem with its key. */
export class ConfigError extends Error {
  override name = 'ConfigError'
  readonly problems: readonly string[]
  readonly repeats: readonly Repeat[]

  constructor(source: string, problems: readonly string[], repeats: readonly Repeat[] = []) {
    const all = [...problems, ...repeats.map(describeRepeat)]
    const lines = all.slice(0, MOST_SHOWN).map((problem) => `  ${problem}`)
    if (all.length > MOST_SHOWN) lines.push(`  … and ${all.length - MOST_SHOWN} more.`)
    if (repeats.length > 0) lines.push(REPEAT_ADVICE)
    super([`${source} has ${all.length === 1 ? 'a problem' : `${all.length} problems`}:`, ...lines].join('\n'))
    this.problems = all
    this.repeats = repeats
  }
}

/** `pins.debug`, or `bios["Ibn Battuta"]` for a key that is no plain word. */
export function childPath(path: string, key: string): string {
  return /^[\w-]{1,64}$/.test(key) ? `${path}${path && '.'}${key}` : `${path}[${quote(key)}]`
}
