import type { Screen } from './context.js'

export type Rows = readonly (readonly string[])[]

/** Rows as lines, columns two spaces apart. `alignRight` lists the columns that hold numbers. */
export function alignRows(screen: Pick<Screen, 'measure'>, rows: Rows, alignRight: readonly number[] = []): string[] {
  const widths = measureRows(screen, rows)
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] as number) - screen.measure(cell))
    return alignRight.includes(column) ? padding + cell : cell + padding
  }
  return rows.map((row) => row.map(pad).join('  ').trimEnd())
}

/** The width of each column. */
export function measureRows({ measure }: Pick<Screen, 'measure'>, rows: Rows): number[] {
  const widths: number[] = []
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, measure(cell))
  }
  return widths
}

/** Unpainted text, cut with an ellipsis where it is wider than this. */
export function cutToWidth({ measure }: Pick<Screen, 'measure'>, text: string, width: number): string {
  if (measure(text) <= width) return text
  let kept = ''
  for (const character of text) {
    if (measure(kept + character) >= width) break
    kept += character
  }
  return width > 0 ? `${kept.trimEnd()}…` : ''
}

/** How a table gives way on a narrow screen, in this order. Only unpainted columns can be cut. */
export interface Squeeze {
  column: number
  /** The width that it is cut to at most. With 0, the column is left out. */
  least: number
}

/** As `alignRows`, within the screen's width where it has one. A column that is empty throughout is left out. */
export function fitRows(screen: Screen, rows: Rows, squeezes: readonly Squeeze[]): string[] {
  const widths = measureRows(screen, rows)
  const measureLine = (): number => widths.reduce((sum, width) => sum + (width && width + 2), -2)
  for (const { column, least } of squeezes) {
    const excess = measureLine() - (screen.columns ?? Number.POSITIVE_INFINITY)
    const width = widths[column] ?? 0
    if (excess > 0) widths[column] = least && Math.min(width, Math.max(least, width - excess))
  }
  const fit = (cell: string, column: number): string[] =>
    widths[column] ? [cutToWidth(screen, cell, widths[column])] : []
  return alignRows(
    screen,
    rows.map((row) => row.flatMap(fit)),
  )
}
