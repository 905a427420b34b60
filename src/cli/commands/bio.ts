import type { Command } from 'commander'
import { requireTypedName } from '../../core/commands/find-name.js'
import { loadThemeContext } from '../context.js'
import { defineCommand } from '../define.js'
import { print } from '../output.js'

export function addBio(program: Command): void {
  defineCommand(program, 'bio <name>', 'say who a name comes from', ['bio Hypatia', 'bio Magellan-2']).action(
    (typed: string, _options: object, command: Command) => {
      const { registry } = loadThemeContext(command)
      const { category, name } = requireTypedName(registry.categories, typed)
      print(registry.bio(category, name))
    },
  )
}
