import { stripUnprintable, toSafeJson } from '../core/base/text.js'
import type { Colour } from '../core/commands/context.js'
import { writeAll } from '../node/stdio.js'

const COLOURS: Record<Colour, number> = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 }

/** An error that ends the program with an exit code other than 1. */
export class ExitError extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message)
  }
}

export const USAGE_EXIT = 2

/** Prints a line. False when nobody reads any more. */
export function print(text: string): boolean {
  return writeAll(1, `${text}\n`)
}

/** For lines that quote paths or other text from outside. */
export function printLines(lines: readonly string[]): boolean {
  return print(lines.map(stripUnprintable).join('\n'))
}

export function printJson(value: unknown, indent?: number): boolean {
  return print(toSafeJson(value, indent))
}

/** Messages quote paths and file content, so they are cleaned line by line. */
export function printError(message: string): void {
  writeAll(2, `named-subagents: ${message.split('\n').map(stripUnprintable).join('\n')}\n`)
}

export function paint(colour: Colour, text: string): string {
  const isWanted = !process.env.NO_COLOR && process.env.TERM !== 'dumb' && process.stdout.isTTY
  return isWanted && text ? `\u001b[${COLOURS[colour]}m${text}\u001b[0m` : text
}
