const XML_ELEMENT = /^(?:<\?xml[^>]*>\s*|<!doctype[^>]*>\s*)?<([\w:.-]+)(?:\s[^>]*)?(?:\/>|>[\s\S]*<\/\1\s*>)$/i

/** One line that is a word, number, path or address; a score; a verdict in capitals; or one of them after a key. */
const BARE_VALUE = /^(?:[\w -]{1,24}[:=] ?)?(?:\S*[^\s.!?。]|[\d.]+ ?(?:\/|of|out of) ?\d+|[A-Z][A-Z_ -]+\.?)$/
const PATH = /^(?:[~.]*[\\/]|[A-Za-z]:[\\/]).*[^\s.]$|^[\w.@-]+(?:\/[\w.@-]+)+(?::\d+)*$/
const LONGEST_VALUE = 1000

/** Languages without spaces put a whole sentence in what looks like one word. */
const UNSPACED_SENTENCE = /^[^\\/]*[\u0e00-\u0e7f\u3040-\u9fff]{7}[^\\/]*$/

/** Whether a program may be meant to read this report, which a tag would then break. */
export function hasFixedForm(report: string): boolean {
  const text = report.trim()
  const lines = text.split(/\r?\n/)
  if (text === '') return false
  if (isJson(text) || lines.every((line) => /^[[{]/.test(line) && isJson(line))) return true
  if (isFencedBlock(lines) || XML_ELEMENT.test(text)) return true
  if (lines.some((line) => line.length > LONGEST_VALUE)) return false
  return (
    lines.every((line) => PATH.test(line)) ||
    (lines.length === 1 && BARE_VALUE.test(text) && !UNSPACED_SENTENCE.test(text))
  )
}

/** Makes a report start with `[handle]`, once. Unlike `attribute`, it drops nothing else: `[PASS]` may be a verdict. */
export function tagReport(handle: string, report: string): string {
  const tag = `[${handle}]`
  const ownTags = new RegExp(`^(?:\\s*(?:#+ )?([*_\`]*)\\[${handle}\\]\\1(?!\\())+`, 'i')
  if (ownTags.test(report)) return report.replace(ownTags, tag)
  return report.trim() === '' ? tag : `${tag}\n${report}`
}

function isFencedBlock([first = '', ...rest]: readonly string[]): boolean {
  const fence = /^(?:`{3,}|~{3,})/.exec(first)?.[0]
  return !!fence && rest.length > 0 && rest.findIndex((line) => line.trimEnd() === fence) === rest.length - 1
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}
