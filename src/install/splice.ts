import { createScanner, type Node, parseTree } from 'jsonc-parser'

/** How a file is laid out. An empty `indent` is a minified file. */
export interface TextLayout {
  indent: string
  newline: string
}

/** The tree of a text that is known to be well formed. Undefined when it holds no value. */
export function readTree(text: string): Node | undefined {
  return parseTree(text.replace(/^\ufeff/, ' '))
}

export function detectLayout(text: string): TextLayout {
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
  const root = readTree(text)
  const first = root?.children?.[0]
  if (!root || !first) return { indent: '  ', newline }
  const isOneLine = !/[\r\n]/.test(text.slice(root.offset, endOf(root)))
  return { indent: isOneLine ? '' : marginAt(text, first.offset) || '  ', newline }
}

/** Adds a last element to a list, or with `key` a last member to an object. `removeChild` undoes it to the byte. */
export function appendChild(
  text: string,
  parent: Node,
  key: string | undefined,
  value: unknown,
  layout: TextLayout,
): string {
  const { indent, newline } = layout
  const close = endOf(parent) - 1
  const last = parent.children?.at(-1)
  const outer = marginAt(text, parent.offset)
  const margin = last && /[\r\n]/.test(spaceBefore(text, last.offset)) ? marginAt(text, last.offset) : outer + indent
  const label = key === undefined ? '' : `${JSON.stringify(key)}:${indent && ' '}`
  const json = JSON.stringify(value, null, indent).replaceAll('\n', newline + margin)
  const child = (indent && newline + margin) + label + json
  if (!last) return text.slice(0, close) + child + (indent && newline + outer) + text.slice(close)
  // A comment after the last child stays with it.
  const end = close - spaceBefore(text, close).length
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), end)}${child}${text.slice(end)}`
}

export function replaceValue(text: string, node: Node, value: unknown, { indent, newline }: TextLayout): string {
  const json = JSON.stringify(value, null, indent).replaceAll('\n', newline + marginAt(text, node.offset))
  return text.slice(0, node.offset) + json + text.slice(endOf(node))
}

/** Takes an element or a member out, with its comma and the space that it came with. Comments round it stay. */
export function removeChild(text: string, child: Node): string {
  const parent = child.parent as Node
  const siblings = parent.children as Node[]
  const index = siblings.indexOf(child)
  const before = spaceBefore(text, child.offset)
  if (index < siblings.length - 1) {
    const comma = findNextToken(text, child)
    return text.slice(0, child.offset) + (text.slice(endOf(child), comma) + text.slice(comma + 1)).trimStart()
  }
  const previous = siblings[index - 1]
  if (previous) {
    const comma = findNextToken(text, previous)
    return text.slice(0, comma) + text.slice(comma + 1, child.offset - before.length) + text.slice(endOf(child))
  }
  const ownLine = /(?:\r\n?|\n)[ \t]*$/.exec(before)?.[0] ?? ''
  const rest = text.slice(endOf(child))
  return text.slice(0, child.offset - ownLine.length) + (ownLine ? rest.replace(/^\s+(?=[\]}])/, '') : rest)
}

/** Whether its parent holds nothing else, not even a comment. */
export function isAlone(text: string, child: Node): boolean {
  const parent = child.parent as Node
  return (text.slice(parent.offset + 1, child.offset) + text.slice(endOf(child), endOf(parent) - 1)).trim() === ''
}

export function endOf({ offset, length }: Node): number {
  return offset + length
}

export function describePosition(text: string, { offset }: Node): string {
  const lines = text
    .slice(0, offset)
    .replace(/^\ufeff/, '')
    .split('\n')
  return `line ${lines.length}, column ${(lines.at(-1) as string).length + 1}`
}

/** The offset of what follows a node, past any space and comments. */
function findNextToken(text: string, node: Node): number {
  const scanner = createScanner(text, true)
  scanner.setPosition(endOf(node))
  scanner.scan()
  return scanner.getTokenOffset()
}

function spaceBefore(text: string, offset: number): string {
  return text.slice(text.slice(0, offset).trimEnd().length, offset)
}

function marginAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1
  return (/^[ \t]*/.exec(text.slice(start, offset)) as RegExpExecArray)[0]
}
