/** The quotes also break after each `$`, because hosts expand `$NAME` in settings before any shell sees them. */
export function quoteForShell(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replace(/['$]/g, (sign) => (sign === '$' ? "$''" : "'\\''"))}'`
}
