import type { Machine } from './machine.js'

/** One of our commands as this user types it: `named-subagents ls`, or `/names ls` for one who has only a plugin. */
export function spellCommand({ command = 'named-subagents' }: Pick<Machine, 'command'>, words: string): string {
  return `${command} ${words}`
}

/** Where a command counts as the person's. A host's own command does so right at its prompt. */
export function describeWhere({ command }: Pick<Machine, 'command'>, whose: 'your' | 'their' = 'your'): string {
  return command ? '' : ` in a terminal of ${whose} own`
}
