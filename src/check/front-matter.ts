import { quote } from '../core/base/text.js'
import { type MappingEntry, splitItems, splitMapping } from './yaml-entries.js'
import { readScalar } from './yaml-scalar.js'

export interface DeclaredName {
  name: string
  /** Counted from 1. */
  line: number
}

/** Why a name is missing: a clause to follow `file:line`. */
export interface Remark {
  text: string
  line: number
}

export type FrontMatter =
  | { type: 'absent' }
  | { type: 'named'; agent: DeclaredName }
  /** Gemini CLI takes a list of remote agents in one file. */
  | { type: 'list'; agents: DeclaredName[] }
  | { type: 'unnamed'; remark: Remark }

const OPENING = /^\ufeff?---[ \t]*(?:#[^\r\n]*)?(?=[\r\n])/
const CLOSING = /[\r\n](?:-{3,}|\.\.\.)[ \t]*(?:[\r\n]|$)/
const LATE_OPENING = /^\s+---[ \t]*[\r\n]/

/** The `name` in a Markdown agent file's front matter, even where the YAML around it is invalid. */
export function readAgentName(text: string): DeclaredName | undefined {
  const frontMatter = readFrontMatter(text)
  return frontMatter.type === 'named' ? frontMatter.agent : undefined
}

/** Never throws, and takes time in proportion to the front matter. A YAML parser would lose a name after a bad line. */
export function readFrontMatter(text: string): FrontMatter {
  const opening = OPENING.exec(text)
  if (!opening) {
    return LATE_OPENING.test(text) ? unnamed('has blank space before the "---" that must start the file') : ABSENT
  }
  const rest = text.slice(opening[0].length)
  const end = rest.search(CLOSING)
  if (end < 0) return unnamed('opens front matter that no "---" line closes')
  // The block keeps the opening's line break, so its lines are numbered as the file's are.
  const block = rest.slice(0, end + 1).replace(/\r\n?/g, '\n')
  const agents = splitItems(block).flatMap(({ text, line }) => {
    const item = findName(splitMapping(text, line))
    return item.type === 'named' ? [item.agent] : []
  })
  return agents.length > 0 ? { type: 'list', agents } : findName(splitMapping(block, 1))
}

const ABSENT: FrontMatter = { type: 'absent' }

function findName(entries: readonly MappingEntry[]): FrontMatter {
  const entry = entries.find(({ key }) => key === 'name')
  if (!entry) return explainMissingName(entries)
  const scalar = readScalar(entry.value, entry.indent)
  if ('fault' in scalar) return unnamed(`has a name that ${scalar.fault}`, entry.line)
  return { type: 'named', agent: { name: scalar.text, line: entry.line } }
}

function explainMissingName(entries: readonly MappingEntry[]): FrontMatter {
  for (const { key, value, line } of entries) {
    if (key?.trim().toLowerCase() === 'name')
      return unnamed(`has the key ${quote(key)} where hosts read only "name"`, line)
    if (key === undefined && /^name\s*[:=：]/.test(value)) {
      return unnamed('needs a plain colon and a space after "name"', line)
    }
  }
  return unnamed('has no "name" in its front matter')
}

function unnamed(text: string, line = 1): FrontMatter {
  return { type: 'unnamed', remark: { text, line } }
}
