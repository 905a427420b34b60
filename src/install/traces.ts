import type { HookEntry } from './entries.js'

/**
 * What an uninstall could not tell from the installed file alone. It is kept in a shell comment at the end of our
 * command, so it travels with the file and outlasts the user's other edits, the backup and our state folder.
 */
export type Trace = 'no-file' | 'blank-file' | 'empty-hooks' | 'empty-list'

const COMMENT = / # before install: ([a-z -]+)$/

export function addTraces(hook: HookEntry['hook'], traces: readonly Trace[]): HookEntry['hook'] {
  return traces.length === 0 ? hook : { ...hook, command: `${hook.command} # before install: ${traces.join(' ')}` }
}

export function readTraces({ hook }: HookEntry): Trace[] {
  return (COMMENT.exec(hook.command)?.[1]?.split(' ') ?? []) as Trace[]
}

export function hasTrace(entries: readonly HookEntry[], trace: Trace): boolean {
  return entries.some((entry) => readTraces(entry).includes(trace))
}

export function removeTraces(hook: HookEntry['hook']): HookEntry['hook'] {
  return { ...hook, command: hook.command.replace(COMMENT, '') }
}
