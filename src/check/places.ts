import { stripUnprintable, toSafeJson } from '../core/base/text.js'

/** A path as it is, or quoted and escaped when it holds something that a terminal would act on or hide. */
export function toPrintablePath(path: string): string {
  return stripUnprintable(path) === path ? path : toSafeJson(path)
}

/** Turns offsets into a text into places that an editor can open. */
export class Places {
  private readonly file: string
  private readonly lineStarts: number[]

  constructor(path: string, text: string) {
    this.file = toPrintablePath(path)
    this.lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
  }

  /** `file:line`. */
  at(offset: number): string {
    return `${this.file}:${this.findLine(offset) + 1}`
  }

  /** A place for each offset. Those that share a line get `file:line:column`. */
  apart(offsets: readonly number[]): string[] {
    const counts = new Map<number, number>()
    const lines = offsets.map((offset) => this.findLine(offset))
    for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1)
    return lines.map((line, index) => {
      const column = (offsets[index] as number) - (this.lineStarts[line] as number) + 1
      return `${this.file}:${line + 1}${counts.get(line) === 1 ? '' : `:${column}`}`
    })
  }

  private findLine(offset: number): number {
    let low = 0
    let high = this.lineStarts.length - 1
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if ((this.lineStarts[middle] as number) <= offset) low = middle
      else high = middle - 1
    }
    return low
  }
}
