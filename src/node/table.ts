import measure from 'fast-string-width'

export interface TableOptions {
  /** The columns that hold numbers. */
  alignRight?: readonly number[]
}

/** Rows as lines, columns two spaces apart, aligned by what a terminal shows of emoji, CJK and colour codes. */
export function alignColumns(rows: readonly (readonly string[])[], { alignRight = [] }: TableOptions = {}): string[] {
  const widths = measureColumns(rows)
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] as number) - measure(cell))
    return alignRight.includes(column) ? padding + cell : cell + padding
  }
  return rows.map((row) => row.map(pad).join('  ').trimEnd())
}

export function measureColumns(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = []
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, measure(cell))
  }
  return widths
}
