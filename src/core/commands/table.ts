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

/** One step by which a table gives way on a narrow screen: a column, and the least that it is cut to. 0 leaves it out. */
export type Squeeze<Column extends string> = readonly [column: Column, least: number]

/**
 * As `alignRows`, within the screen's width where it has one. A row's keys give the order of the columns, and one that
 * is empty throughout is left out. Only an unpainted column can be squeezed.
 */
export function fitRows<Column extends string>(
  screen: Screen,
  records: readonly Record<Column, string>[],
  squeezes: readonly Squeeze<NoInfer<Column>>[],
): string[] {
  const keys = Object.keys(records[0] ?? {}) as Column[]
  const rows = records.map((record) => keys.map((key) => record[key]))
  const widths = measureRows(screen, rows)
  const measureLine = (): number => widths.reduce((sum, width) => sum + (width && width + 2), -2)
  for (const [key, least] of squeezes) {
    const column = keys.indexOf(key)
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
