import { type Check, fail, inform, pass, skip } from '../base/checks.js'
import type { Machine } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import { findDoubts } from '../config/doubts.js'
import { type ConfigText, parseConfig } from '../config/file.js'
import { mergeWhatIsSound, type Themes } from '../config/merge.js'
import { ConfigError } from '../config/problems.js'
import { describeDoubts, FAILS_CLOSED, listForbidden, REST_APPLIES, readHostConfigs } from '../config/salvage.js'
import type { CategorySpecs } from '../themes/category.js'

/** The config that `find` gives, and its pins. `themes` is what hosts make of it. */
export async function checkConfig(
  base: CategorySpecs,
  find: () => Promise<ConfigText | undefined> | ConfigText | undefined,
): Promise<{ checks: Check[]; themes: Themes }> {
  try {
    const file = await find()
    const config = file ? parseConfig(file) : {}
    const { merged, problems, repeats } = mergeWhatIsSound(base, config)
    const doubts = findDoubts(config)
    const error = new ConfigError(`The config ${file?.path}`, [...new Set([...doubts, ...problems])], repeats)
    const sound = file ? pass('config', file.path) : inform('config', 'You have none, so the defaults apply.')
    const effect = doubts.length > 0 ? FAILS_CLOSED : REST_APPLIES
    const checks = [
      error.problems.length > 0 ? fail('config', `${error.message}\n${effect}`) : sound,
      ...(merged.unknownKeys ?? []).map((sentence) => inform('config-key', sentence)),
      checkPins(merged, error.problems),
    ]
    return { checks, themes: merged }
  } catch (error) {
    const checks = [fail('config', `${messageOf(error)}\n${FAILS_CLOSED}`), skip('pins', 'The config is not in use.')]
    return { checks, themes: { categories: base, pins: {} } }
  }
}

/** What the user's own config still decides where NAMED_SUBAGENTS_CONFIG names another. */
export async function checkOwnConfig(machine: Machine): Promise<Check[]> {
  const { own } = await readHostConfigs(machine)
  if (!own) return []
  const doubts = describeDoubts(own)
  if (doubts) return [fail('own-config', `${doubts}\n${FAILS_CLOSED}`)]
  return Object.keys(listForbidden(own)).map((key) =>
    inform('own-config', `${own.path} turns "${key}" off, and no other config can turn it on.`),
  )
}

function checkPins({ pins }: Themes, problems: readonly string[]): Check {
  const ofPins = problems.filter((problem) => problem.startsWith('pins'))
  if (ofPins.length > 0) return fail('pins', ofPins.join('\n'))
  const pairs = Object.entries(pins).map(([category, name]) => `${category}=${name}`)
  return pairs.length > 0 ? pass('pins', pairs.join(', ')) : inform('pins', 'None.')
}
