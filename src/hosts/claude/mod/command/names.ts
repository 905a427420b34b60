import { own } from '../../../../core/base/json.js'
import { suggest } from '../../../../core/base/suggest.js'
import { messageOf, quote, stripUnprintable } from '../../../../core/base/text.js'
import type { Screen } from '../../../../core/commands/context.js'
import { alignRows } from '../../../../core/commands/table.js'
import { Refusal } from '../../../../core/rename/refusal.js'
import type { CommandEvent, CommandResult } from '../engine.js'
import { isPerson } from '../person.js'
import type { Requests } from '../requests.js'
import type { Runtime } from '../runtime.js'
import { Panel } from '../screen/panel.js'
import { callRoll, type RollEntry } from '../screen/roll.js'
import { makeScreen } from '../screen/wording.js'
import { openContext } from './context.js'
import { SHORT_FORMS, SUBCOMMANDS } from './table.js'
import { readArguments, splitWords } from './words.js'

export const NAMES_COMMAND = {
  name: 'names',
  description: "Show this session's agents, or ask what one did",
  argumentHint: '[who NAME | ls | stop NAME | help]',
  immediate: true,
} as const

const HELP_WORDS = ['help', '--help', '-h']

const DAILY_COMMANDS = ['who', 'ls', 'stop']
const DAILY_HELP = [
  ['/names', 'see who is stuck and who needs you'],
  ['@Name MESSAGE', 'tell an agent, or several: @Name @Name'],
  ['/names who NAME-OR-PATH', 'what an agent did, or who changed a file'],
  ['/names stop NAME...', 'stop agents'],
  ['/names ls', 'all live sessions and their agents'],
]

/** What the host indents a command's output by. */
const OUTPUT_INDENT = 6

/** `/names`: a panel, or with arguments the CLI's commands, for a user who has no CLI. */
export class NamesCommand {
  readonly panel: Panel

  constructor(
    private readonly runtime: Runtime,
    private readonly requests: Requests,
  ) {
    this.panel = new Panel(runtime, async (name) => (await this.runWords(['retire', name], true, 80)).join(' '))
  }

  /** The answer is for the person: no model reads it. */
  async run({ args, origin, presentation }: CommandEvent): Promise<CommandResult> {
    const words = splitWords(args)
    try {
      await this.runtime.sessions.current()
      const canShowPanel = words.length === 0 && this.runtime.agents.list().length > 0
      if (canShowPanel && (await this.panel.open(presentation.columns))) return {}
      const lines = await this.runWords(words, isPerson(origin), presentation.columns - OUTPUT_INDENT)
      return { text: lines.join('\n'), isTextDisplayOnly: true }
    } catch (error) {
      const text = messageOf(error).split('\n').map(stripUnprintable).join('\n')
      return { text, isTextDisplayOnly: true, exitCode: 1 }
    }
  }

  private async runWords(words: readonly string[], isByPerson: boolean, columns: number): Promise<string[]> {
    const { runtime, requests } = this
    const screen = makeScreen(columns)
    const [first, second] = words.map((word) => word.toLowerCase())
    if (first === undefined) return viewRoll(screen, callRoll(runtime.agents.list(), Date.now()))
    if (HELP_WORDS.includes(first)) return viewHelp(screen, second)

    const isPair = own(SUBCOMMANDS, `${first} ${second}`) !== undefined
    const key = isPair ? `${first} ${second}` : (own(SHORT_FORMS, first) ?? first)
    const subcommand = own(SUBCOMMANDS, key)
    if (!subcommand) {
      const nearest = suggest(first, [...Object.keys(SUBCOMMANDS), ...Object.keys(SHORT_FORMS)])
      throw new Refusal('usage', `/names has no command ${quote(words[0])}.${nearest} /names help lists them.`)
    }
    if (words.includes('--help')) return viewHelp(screen, key)
    const given = readArguments(words.slice(isPair ? 2 : 1), subcommand.usage, `/names ${key}`)
    // The commands read the records, which are written a moment late.
    await runtime.sessions.record()
    const context = await openContext(runtime, words, isByPerson)
    return [await subcommand.run({ ...given, context, screen, runtime, requests })].flat()
  }
}

/** The panel as text, where there is no panel. */
function viewRoll(screen: Screen, entries: readonly RollEntry[]): string[] {
  if (entries.length === 0) return ['No agent has started in this session yet. /names help lists what else this does.']
  return alignRows(
    screen,
    entries.map(({ name, task, status, time }) => [name, task, status.text, time]),
  )
}

/** With a topic, the usage of the commands that have that word in their name. */
function viewHelp(screen: Screen, topic: string | undefined): string[] {
  const all = Object.entries(SUBCOMMANDS)
  const chosen = all.filter(([key]) => topic !== undefined && ` ${key} `.includes(` ${topic} `))
  if (chosen.length > 0)
    return chosen.flatMap(([key, { usage, summary }]) => [`/names ${key} ${usage}`, `  ${summary}`])
  const others = all
    .map(([key]) => key.replace(/^permissions (?!ls)| ls$/, ''))
    .filter((key) => !DAILY_COMMANDS.includes(key))
  return [...alignRows(screen, DAILY_HELP), '', `Also: ${others.join(', ')}.`, '/names help COMMAND explains one.']
}
