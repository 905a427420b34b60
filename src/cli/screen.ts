import measure from 'fast-string-width'
import type { Screen } from '../core/commands/context.js'
import { paint, print } from './output.js'

/** Standard output as it is now. Some terminals report no width. */
export function openScreen(): Screen {
  const { isTTY, columns } = process.stdout
  return { measure, paint, columns: isTTY ? columns || 80 : undefined }
}

/** A view has cleaned its own lines, and may have painted them. */
export function printView(lines: readonly string[]): boolean {
  return print(lines.join('\n'))
}
