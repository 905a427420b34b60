import measure from 'fast-string-width'
import type { CommandContext, Screen } from '../../../src/core/commands/context.js'
import { parseConfig, readUserConfig } from '../../../src/core/config/file.js'
import { mergeConfig } from '../../../src/core/config/merge.js'
import { bundledCategories } from '../../../src/core/themes/bundled.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'
import { readExactText } from '../../../src/install/text-file.js'
import { nodeWorld } from '../../../src/node/machine.js'
import type { Sandbox } from '../../rig/sandbox.js'

/** The context of a person who has only a plugin. */
export function makeContext(box: Sandbox, more: Partial<CommandContext> = {}): CommandContext {
  const world = { ...nodeWorld(KNOWN_HOSTS, box.env), command: '/names' }
  return {
    world,
    cwd: box.project,
    words: [],
    readExactly: readExactText,
    findCaller: () => ({ kind: 'human' }),
    async loadThemes() {
      const file = await readUserConfig(world)
      return mergeConfig(bundledCategories(), file ? parseConfig(file) : {}, { source: 'The config' })
    },
    ...more,
  }
}

export const makeScreen = (columns?: number): Screen => ({ measure, paint: (_, text) => text, columns })
