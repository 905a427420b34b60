import { emitKeypressEvents, type Key } from 'node:readline'
import type { Screen } from '../../core/commands/context.js'
import { writeAll } from '../../node/stdio.js'

const ENTER = '\u001b[?1049h\u001b[?25l'
const LEAVE = '\u001b[?25h\u001b[?1049l'
const CLEAR = '\u001b[2J'
const BELL = '\u0007'

/** The whole of a terminal, until the program exits. */
export class FullScreen {
  private shown: string[] = []

  constructor(onKey: (key: Key) => void, onResize: () => void) {
    writeAll(1, ENTER + CLEAR)
    process.stdout.on('resize', () => {
      this.shown = []
      writeAll(1, CLEAR)
      onResize()
    })
    process.on('exit', () => writeAll(1, LEAVE))
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit())
    if (!process.stdin.isTTY) return
    emitKeypressEvents(process.stdin)
    process.stdin.setRawMode(true).on('keypress', (_, key: Key) => onKey(key))
  }

  get rows(): number {
    return process.stdout.rows || 24
  }

  ring(): void {
    writeAll(1, BELL)
  }

  /** Writes only the lines that differ from those on the screen, so that nothing flickers. False when nobody reads. */
  draw({ measure, columns = 80 }: Screen, lines: readonly string[]): boolean {
    let row = 1
    const placed = lines.flatMap((line) => {
      if (row > this.rows) return []
      const text = `\u001b[${row};1H${line}`
      const width = measure(line)
      row += Math.ceil(width / columns) || 1
      // After a full line, clearing to its end would take the last character too.
      return width > 0 && width % columns === 0 ? text : `${text}\u001b[K`
    })
    if (row <= this.rows) placed.push(`\u001b[${row};1H\u001b[J`)
    const changed = placed.filter((text, index) => text !== this.shown[index])
    this.shown = placed
    return changed.length === 0 || writeAll(1, changed.join(''))
  }
}
