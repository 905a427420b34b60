const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]:,]|[^\s"{}[\]:,]+/g

/** A member of an object: where its key starts, and the span of its value. */
interface JsonMember {
  key: string
  keyStart: number
  start: number
  end: number
}

/**
 * Sets `section.key` in the JSON object that this valid text holds, or with no value takes it out. Every other
 * character stays, and what is added takes the text's indentation and line ends.
 */
export function setMember(text: string, section: string, key: string, value: string | undefined): string {
  const root = text.indexOf('{')
  // Of two with one key, the later counts.
  const holder = listMembers(text, root).findLast((member) => member.key === section)
  if (!holder || text[holder.start] !== '{') {
    return value === undefined ? text : setMember(put(text, root, section, '{}', 1), section, key, value)
  }
  return value === undefined ? remove(text, holder.start, key) : put(text, holder.start, key, JSON.stringify(value), 2)
}

/** `open` is the offset of the object's brace, and `depth` how far its members are indented. */
function put(text: string, open: number, key: string, json: string, depth: number): string {
  const members = listMembers(text, open)
  const member = members.findLast((other) => other.key === key)
  if (member) return text.slice(0, member.start) + json + text.slice(member.end)
  const added = `${JSON.stringify(key)}: ${json}`
  const last = members.at(-1)
  if (last) {
    const space = text.slice(open + 1, members[0]?.keyStart)
    return `${text.slice(0, last.end)},${space}${added}${text.slice(last.end)}`
  }
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const newLine = (level: number): string => (text.includes('\r\n') ? '\r\n' : '\n') + indent.repeat(level)
  const closing = text[open + 1] === '}' ? newLine(depth - 1) : ''
  return text.slice(0, open + 1) + newLine(depth) + added + closing + text.slice(open + 1)
}

/** Takes out every member with the key, each with its comma. */
function remove(text: string, open: number, key: string): string {
  const members = listMembers(text, open)
  const index = members.findIndex((member) => member.key === key)
  const member = members[index]
  if (!member) return text
  const previous = members[index - 1]
  const next = members[index + 1]
  if (previous) return remove(text.slice(0, previous.end) + text.slice(member.end), open, key)
  if (next) return remove(text.slice(0, member.keyStart) + text.slice(next.keyStart), open, key)
  return text.slice(0, open + 1) + text.slice(member.end).trimStart()
}

function listMembers(text: string, open: number): JsonMember[] {
  const members: JsonMember[] = []
  let depth = 0
  let previous = ''
  for (const { 0: token, index: offset } of text.slice(open).matchAll(TOKEN)) {
    const index = open + offset
    const member = members.at(-1)
    const isPunctuation = depth === 1 && ':,}'.includes(token)
    const isKey = depth === 1 && !isPunctuation && (previous === '{' || previous === ',')
    if (isKey) members.push({ key: JSON.parse(token), keyStart: index, start: -1, end: -1 })
    else if (member && !isPunctuation) {
      if (member.start < 0) member.start = index
      member.end = index + token.length
    }
    if (token === '{' || token === '[') depth++
    if (token === '}' || token === ']') depth--
    if (depth === 0) break
    previous = token
  }
  return members
}
