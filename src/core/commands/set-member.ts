const TOKEN = /"(?:[^"\\]|\\.)*"|[{}[\]:,]|[^\s"{}[\]:,]+/g

/**
 * Sets one member of the JSON object that this valid text holds. The rest stays as its writer left it, and the new
 * value takes the text's indentation and line ends.
 */
export function setMember(text: string, key: string, value: object): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n'
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const written = JSON.stringify(value, null, indent).replaceAll('\n', lineEnd + indent)
  const members = listMembers(text)
  // Of two with one key, the later counts.
  const member = members.findLast((other) => other.key === key)
  if (member) return text.slice(0, member.start) + written + text.slice(member.end)
  const added = `${lineEnd}${indent}${JSON.stringify(key)}: ${written}`
  const last = members.at(-1)
  if (last) return `${text.slice(0, last.end)},${added}${text.slice(last.end)}`
  return text.replace(/\{\s*\}/, () => `{${added}${lineEnd}}`)
}

/** The top level's keys, each with the span of its value. */
function listMembers(text: string): { key: string; start: number; end: number }[] {
  const members: ReturnType<typeof listMembers> = []
  let depth = 0
  let previous = ''
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const member = members.at(-1)
    const isPunctuation = depth === 1 && ':,}'.includes(token)
    const isKey = depth === 1 && !isPunctuation && (previous === '{' || previous === ',')
    if (isKey) members.push({ key: JSON.parse(token), start: -1, end: -1 })
    else if (member && !isPunctuation) {
      if (member.start < 0) member.start = index
      member.end = index + token.length
    }
    if (token === '{' || token === '[') depth++
    if (token === '}' || token === ']') depth--
    previous = token
  }
  return members
}
