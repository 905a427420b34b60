import type { Command } from 'commander'
import { allocate } from '../../library/allocate.js'
import { resolveCategory } from '../../library/registry.js'
import { loadThemeContext } from '../context.js'
import { defineCommand } from '../define.js'
import { addDrawingOptions, type DrawingOptions, prepareDrawing } from '../drawing.js'
import { print, printJson } from '../output.js'

interface Options extends DrawingOptions {
  task?: string
  json?: boolean
}

export function addAllocate(program: Command): void {
  const allocateCommand = defineCommand(program, 'allocate', 'draw distinct names', [
    'allocate --category explore --count 3',
    'allocate --task "audit the login flow" --shared --json',
    'allocate --category security --pin security=Argus --ledger names.json',
  ])
  addDrawingOptions(allocateCommand, 'how many names (default: 1)')
    .option('--task <text>', 'choose the category by this task')
    .option('--json', 'print one line of JSON')
    .action((options: Options, command: Command) => {
      const context = loadThemeContext(command)
      const drawing = prepareDrawing(options, context)
      const category = resolveCategory(context.registry, options)
      const nicknames = allocate(category, options.count ?? 1, context.registry, drawing)
      if (options.json) printJson({ category, nicknames })
      else if (nicknames.length > 0) print(nicknames.join('\n'))
    })
}
