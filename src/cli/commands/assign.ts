import { type Command, Option } from 'commander'
import { toSafeJson } from '../../core/base/text.js'
import type { Assignment } from '../../library/assignment.js'
import { planFanout } from '../../library/fanout.js'
import { toLabels, toSwarm, toTable, toWorkflow } from '../../library/formats.js'
import { loadThemeContext } from '../context.js'
import { defineCommand } from '../define.js'
import { addDrawingOptions, type DrawingOptions, prepareDrawing } from '../drawing.js'
import { ExitError, print, USAGE_EXIT } from '../output.js'

const FORMATS = {
  agent: (plan) => toSafeJson(plan, 2),
  labels: (plan) => toSafeJson(toLabels(plan), 2),
  workflow: toWorkflow,
  swarm: toSwarm,
  table: toTable,
} satisfies Record<string, (plan: readonly Assignment[]) => string>

/** All tasks of one call together. Escaped, this stays well within what one string can hold. */
const MAX_TASK_TEXT = 32 * 1024 * 1024

interface Options extends DrawingOptions {
  task?: string[]
  agents?: string
  subagentType?: string
  bioInPrompt?: boolean
  format: keyof typeof FORMATS
}

export function addAssign(program: Command): void {
  const assignCommand = defineCommand(program, 'assign', 'give each task a name, a label and a prompt', [
    'assign --task "map the auth module" "root-cause the flaky test" --format table',
    'assign --role Explore --task "find dead code" --count 4 --shared',
    'assign --task "review the diff" --bio-in-prompt --format workflow',
    'assign --agents team.yaml --ledger names.json',
  ])
    .option('--task <text...>', 'the tasks; each is routed by itself unless a role or category is given')
    .addOption(
      new Option(
        '--agents <file>',
        'a team file, also of CrewAI, claude-swarm, cagent or connectome; its names are kept',
      ).conflicts(['task', 'count']),
    )
  addDrawingOptions(assignCommand, 'repeat a lone task this many times')
    .option('--subagent-type <type>', 'the type to dispatch (default: the role, else a built-in type)')
    .option('--bio-in-prompt', 'tell each agent about its namesake')
    .addOption(
      new Option('--format <format>', 'the shape of the output').choices(Object.keys(FORMATS)).default('agent'),
    )
    .action(async (options: Options, command: Command) => {
      if (!options.task && options.agents === undefined) {
        throw new ExitError("required option '--task <text...>' or '--agents <file>' not specified", USAGE_EXIT)
      }
      const context = loadThemeContext(command)
      const drawing = prepareDrawing(options, context)
      const { role, category, subagentType, bioInPrompt: withBio } = options
      const settings = { ...drawing, role, category, subagentType, withBio, perTask: true }
      const plan =
        options.agents === undefined
          ? planFanout(listTasks(options), context.registry, settings)
          : (await import('../team-file.js')).startTeamFile(options.agents, context.registry, settings)
      print(FORMATS[options.format](plan))
    })
}

function listTasks({ task: tasks = [], count }: Options): string[] {
  const [task = ''] = tasks
  if (tasks.length > 1 || !count) return tasks
  if (task.length * count > MAX_TASK_TEXT) {
    throw new RangeError(`--count ${count} would repeat this task to more than ${MAX_TASK_TEXT / 1024 / 1024} MiB.`)
  }
  return Array(count).fill(task)
}
