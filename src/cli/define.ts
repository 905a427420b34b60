import type { Command } from 'commander'

/** Adds a subcommand. Its help ends with the examples, each given without the program's name. */
export function defineCommand(parent: Command, usage: string, summary: string, examples: readonly string[]): Command {
  return addExamples(parent.command(usage).description(summary), examples)
}

export function addExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  named-subagents ${line}`).join('\n')}`)
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value]
}
