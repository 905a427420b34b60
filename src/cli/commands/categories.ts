import type { Command } from 'commander'
import { alignColumns } from '../../node/table.js'
import { loadThemeContext } from '../context.js'
import { defineCommand } from '../define.js'
import { paint, print } from '../output.js'

export function addCategories(program: Command): void {
  defineCommand(program, 'categories', 'list the themes and the size of their pools', [
    'categories',
    'categories --config team.json',
  ]).action((_options: object, command: Command) => {
    const { registry } = loadThemeContext(command)
    const entries = Object.entries(registry.categories)
    const rows = entries.map(([key, { emoji = '', names, theme = key }]) => [
      emoji,
      paint('bold', key),
      String(names.length),
      theme,
    ])
    const lines = alignColumns(rows, { alignRight: [2] }).flatMap((line, index) => {
      const blurb = entries[index]?.[1].blurb
      return blurb ? [line, `    ${paint('dim', blurb)}`] : line
    })
    print([`${registry.totalNames()} names in ${entries.length} categories`, '', ...lines].join('\n'))
  })
}
