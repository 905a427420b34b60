import type { Command } from 'commander'
import { requireInPools } from '../../core/names/lookup.js'
import { loadContext } from '../context.js'
import { defineCommand } from '../define.js'
import { print } from '../output.js'

export function addBio(program: Command): void {
  defineCommand(program, 'bio <name>', 'say who a name comes from', ['bio Hypatia', 'bio Magellan-2']).action(
    (typed: string, _options: object, command: Command) => {
      const { registry } = loadContext(command)
      const { category, name } = requireInPools(registry.categories, typed)
      print(registry.bio(category, name))
    },
  )
}
