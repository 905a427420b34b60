import { formatPatch, OMIT_HEADERS, structuredPatch } from 'diff'
import { stripUnprintable } from '../core/base/text.js'
import type { FileEdit } from './installer.js'

const CONTEXT_LINES = 3

/** Comparing takes time with the square of the lines that differ. */
const MAX_CHANGED_LINES = 5000

/** The lines of a unified diff, safe to print. */
export function formatDiff(edit: FileEdit): string[] {
  const { path, before, after } = edit
  const header = [`--- ${before === undefined ? '/dev/null' : path}`, `+++ ${after === undefined ? '/dev/null' : path}`]
  const body = edit.isBundle ? [...abridge('-', before), ...abridge('+', after)] : formatHunks(edit)
  return [...header, ...body].map((line) => line.split('\t').map(stripUnprintable).join('\t'))
}

function formatHunks({ before = '', after = '' }: FileEdit): string[] {
  const patch = structuredPatch('', '', before, after, '', '', {
    context: CONTEXT_LINES,
    maxEditLength: MAX_CHANGED_LINES,
  })
  if (!patch) return [`(more than ${MAX_CHANGED_LINES} lines change)`]
  return formatPatch(patch, OMIT_HEADERS).split('\n').slice(0, -1)
}

function abridge(sign: string, bundle: string | undefined): string[] {
  if (bundle === undefined) return []
  const [first, ...rest] = bundle.trimEnd().split('\n')
  return [`${sign}${first}`, `${sign}(and ${rest.length} lines of bundled code)`]
}
