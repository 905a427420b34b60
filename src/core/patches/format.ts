import { hasControls } from '../base/text.js'
import { type Patch, takeSide } from './patch.js'

export interface FilePatch {
  /** From the top of its checkout. */
  path: string
  kind?: 'created' | 'deleted'
  isExecutable?: boolean
  patch: Patch
}

/** A unified diff as git writes it. */
export function formatPatch({ path, kind, isExecutable, patch }: FilePatch): string {
  const [old, next] = [quotePath(`a/${path}`), quotePath(`b/${path}`)]
  const parts = [`diff --git ${old} ${next}\n`]
  if (kind) parts.push(`${kind === 'created' ? 'new' : 'deleted'} file mode ${isExecutable ? 100755 : 100644}\n`)
  if (patch.passages.length > 0) {
    parts.push(`--- ${kind === 'created' ? '/dev/null' : old}\n+++ ${kind === 'deleted' ? '/dev/null' : next}\n`)
  }
  let growth = 0
  for (const { start, lines } of patch.passages) {
    const [before, after] = [takeSide(lines, '-').length, takeSide(lines, '+').length]
    parts.push(`@@ -${formatRange(Math.max(0, start - growth), before)} +${formatRange(start, after)} @@\n`)
    for (const line of lines) parts.push(line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`)
    growth += after - before
  }
  return parts.join('')
}

function formatRange(start: number, count: number): string {
  return `${count === 0 ? start : start + 1},${count}`
}

function quotePath(path: string): string {
  if (!hasControls(path) && !/[ "\\]/.test(path)) return path
  const toOctal = (character: string): string => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`
  return `"${path.replace(/[^ -~\u0080-\uffff]|["\\]/g, toOctal)}"`
}
