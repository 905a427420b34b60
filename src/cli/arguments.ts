import type { Command, Option } from 'commander'
import { ExitError, USAGE_EXIT } from './output.js'

/** As in the original's parser, a word with a space in it is a value even when it starts with a dash. */
const FLAG = /^--?[A-Za-z][\w-]*(?:=|$)/

/**
 * Spells each flag out and joins it to its value: `--cat x` becomes `--category=x`. Scripts written for the original
 * abbreviate flags, and a joined value, such as a task that starts with "- ", cannot be mistaken for one.
 */
export function normalizeArguments(program: Command, words: readonly string[]): string[] {
  const normalized: string[] = []
  const commands = [program]
  const isValue = (word: string | undefined): word is string => word !== undefined && word !== '--' && !FLAG.test(word)
  for (let index = 0; index < words.length; ) {
    const word = words[index++] as string
    if (word === '--') return [...normalized, ...words.slice(index - 1)]
    const [flag = '', ...joined] = word.split('=')
    const option = FLAG.test(word) ? findOption(commands, flag) : undefined
    if (!option?.required) {
      const subcommand = commands.at(-1)?.commands.find((command) => command.name() === word)
      if (subcommand) commands.push(subcommand)
      normalized.push(option ? [option.long, ...joined].join('=') : word)
      continue
    }
    const values = joined.length > 0 ? [joined.join('=')] : []
    while (isValue(words[index]) && (values.length === 0 || option.variadic)) values.push(words[index++] as string)
    if (values.length === 0) throw new ExitError(`${option.flags} needs a value.`, USAGE_EXIT)
    for (const value of values) normalized.push(`${option.long}=${value}`)
  }
  return normalized
}

function findOption(commands: readonly Command[], flag: string): Option | undefined {
  const options = commands.flatMap((command) => command.options)
  const exact = options.find(({ long }) => long === flag)
  const longer = options.filter(({ long }) => flag.startsWith('--') && long?.startsWith(flag))
  return exact ?? (longer.length === 1 && !'--help'.startsWith(flag) ? longer[0] : undefined)
}
