import measure from 'fast-string-width'
import { alignRows, measureRows, type Rows } from '../core/commands/table.js'

export interface TableOptions {
  /** The columns that hold numbers. */
  alignRight?: readonly number[]
}

/** Rows as lines, aligned by what a terminal shows of emoji, CJK and colour codes. */
export function alignColumns(rows: Rows, { alignRight }: TableOptions = {}): string[] {
  return alignRows({ measure }, rows, alignRight)
}

export function measureColumns(rows: Rows): number[] {
  return measureRows({ measure }, rows)
}
