import fs from 'node:fs'
import { parse } from 'yaml'
import { refuseUnreadable } from '../core/base/disk.js'
import { quote } from '../core/base/text.js'
import { MAX_AGENT_FILE_BYTES } from '../core/names/agent-file.js'
import type { NamedPlace } from '../core/names/repeats.js'
import { type Findings, joinFindings, passOver, refuse } from './findings.js'
import { type FrontMatter, readFrontMatter } from './front-matter.js'
import { type Header, type HeaderSyntax, parseHeader } from './header.js'
import { toPrintablePath } from './places.js'
import { findField, type Tree } from './tree.js'

/** What one host makes of a Markdown agent file. */
export interface MarkdownDialect extends HeaderSyntax {
  title: string
  /** One file may hold a list of agents. */
  takesLists?: boolean
  /** Why the host refuses an agent that has a name: a clause to follow `file:line`. */
  findFault?(agent: Tree, name: string): string | undefined
  /** Its parser takes some YAML that ours does not. */
  isLenient?: boolean
  /** It drops a file that its repair cannot save, though it has a default name for it. */
  dropsBeyondRepair?: boolean
}

export interface MarkdownRules {
  /** Without one, any name that the file seems to declare counts. */
  dialect?: MarkdownDialect
  /** The name that the host gives a file which declares none that it can read. */
  defaultName?: string
  /** What the host puts before every name. */
  prefix?: string
}

/** A file's names twice over: as the host parses them, and as its author wrote them, valid YAML or not. */
interface Reading {
  parsed: (NamedPlace & { settings: Tree })[]
  written: NamedPlace[]
  /** Why the written names are not among the parsed: a clause to follow `file:line`. */
  fault: string
}

export const PLAIN_SYNTAX: HeaderSyntax = { fence: /^---[ \t]*\n([\s\S]*?)\n---/, allowsRepeatedKeys: true }

export function readMarkdownAgents(path: string, rules: MarkdownRules = {}): Findings {
  const { text, size } = readStart(path)
  const frontMatter = readFrontMatter(text)
  if (text.slice(0, 64).includes('\0')) throw refuseEncoding(path)
  if (size > MAX_AGENT_FILE_BYTES) {
    const isAgent = frontMatter.type === 'named' || frontMatter.type === 'list' || rules.defaultName !== undefined
    if (!isAgent) return explainUnnamed(path, frontMatter)
    refuseUnreadable(path, true, size, MAX_AGENT_FILE_BYTES)
  }
  const header = parseHeader(text, rules.dialect ?? PLAIN_SYNTAX)
  const reading = readNames(path, frontMatter, header, rules)
  const { parsed, written, fault } = reading
  const declared = parsed.length > 0 ? parsed : written
  if (declared.some(({ name }) => name.includes('\ufffd'))) throw refuseEncoding(path)
  if (declared.length === 0 && rules.defaultName === undefined) return explainUnnamed(path, frontMatter)

  const { dialect, defaultName, prefix = '' } = rules
  if (parsed.length === 0 && defaultName !== undefined) {
    const byFile = { name: prefix + defaultName, place: `${toPrintablePath(path)}:1` }
    const isDropped = dialect?.dropsBeyondRepair && header.isBeyondRepair
    return isDropped ? refuse(written[0] ?? byFile, fault, dialect.title) : nameAfterFile(byFile, reading, rules)
  }
  const judged = declared.map(({ name, place }, index): Findings => {
    const agent = { name: prefix + name, place }
    const settings = parsed[index]?.settings
    const refusal = settings ? dialect?.findFault?.(settings, name) : fault
    return dialect && refusal ? refuse(agent, refusal, dialect.title) : { agents: [agent] }
  })
  return joinFindings(judged)
}

/** As much as an agent file may hold, so that a large document costs no more to pass over. */
export function readStart(path: string): { text: string; size: number } {
  const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
  try {
    const { size } = fs.fstatSync(descriptor)
    const bytes = Buffer.alloc(Math.min(size, MAX_AGENT_FILE_BYTES))
    return { text: bytes.toString('utf8', 0, fs.readSync(descriptor, bytes)), size }
  } finally {
    fs.closeSync(descriptor)
  }
}

function refuseEncoding(path: string): Error {
  return new Error(`${path} is not UTF-8 text. Save it as UTF-8.`)
}

function readNames(path: string, frontMatter: FrontMatter, header: Header, { dialect }: MarkdownRules): Reading {
  const { root, fault = 'has front matter that starts or ends where the host does not expect it' } = header
  const single = frontMatter.type === 'named' ? [frontMatter.agent] : []
  const written = frontMatter.type === 'list' ? frontMatter.agents : single
  const isList = root?.type === 'list' && (!dialect || dialect.takesLists)
  const parsed = (isList ? root.items : [root]).flatMap((settings, index) => {
    const field = findField(settings, 'name')
    const name = field && toName(field.value)
    if (!settings || !name) return []
    // A repair may have added lines.
    const line = written[index]?.name === name ? written[index].line : header.findLine(field.offset)
    return [{ name, place: `${toPrintablePath(path)}:${line}`, settings }]
  })
  return {
    parsed,
    written: written.map(({ name, line }) => ({ name, place: `${toPrintablePath(path)}:${line}` })),
    fault,
  }
}

/** As JavaScript prints the value, so `007` is "7" and `[a, b]` is "a,b". */
function toName(value: Tree): string | undefined {
  if (value.type === 'list') return value.items.map((item) => (item.type === 'scalar' ? toName(item) : '')).join()
  if (value.type === 'map' || value.text === null) return undefined
  return value.isString ? value.text : String(parse(value.text))
}

function nameAfterFile(byFile: NamedPlace, { written, fault }: Reading, rules: MarkdownRules): Findings {
  const { dialect, prefix = '' } = rules
  const meant = written[0]?.name ? { ...written[0], name: prefix + written[0].name } : undefined
  if (!meant || meant.name === byFile.name) return { agents: [byFile] }
  if (!dialect) return { agents: [meant] }
  const { title, isLenient } = dialect
  const outcome = `${title} ${isLenient ? 'may name' : 'names'} it ${quote(byFile.name)}, after its file`
  return {
    agents: [{ ...byFile, otherName: isLenient ? meant.name : undefined }],
    notes: [`${meant.place} ${fault}, so ${outcome}.`],
  }
}

/** Front matter that comes close to having a name is worth a note. */
function explainUnnamed(path: string, frontMatter: FrontMatter): Findings {
  if (frontMatter.type !== 'unnamed') return passOver(path, 'no front matter')
  const { line, text } = frontMatter.remark
  const isPlainlyUnnamed = text.startsWith('has no "name"')
  const notes = isPlainlyUnnamed ? [] : [`${toPrintablePath(path)}:${line} ${text}.`]
  return { ...passOver(path, 'no "name" in the front matter'), notes }
}
