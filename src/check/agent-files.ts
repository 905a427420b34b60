import { basename } from 'node:path'
import { type DeclaredName, type FrontMatter, readFrontMatter } from '../core/names/front-matter.js'
import type { NamedPlace } from '../core/names/repeats.js'
import { readAgentFile } from '../node/agent-files.js'
import { nodeDisk } from '../node/disk.js'
import { type DataFile, parseDataFile } from './data-file.js'
import type { Findings } from './findings.js'
import { showPath } from './places.js'
import { findField, findText } from './tree.js'

export interface MarkdownRules {
  /** The name that the host gives a file which declares none. */
  defaultName?: string
  /** The file lies among documents, so having no front matter is not worth a note. */
  mayBeProse?: boolean
}

export function readMarkdownAgents(path: string, rules: MarkdownRules = {}): Findings {
  const text = readAgentFile(path)
  const frontMatter = readFrontMatter(text)
  const isGarbled =
    frontMatter.type === 'named' ? frontMatter.agent.name.includes('\ufffd') : text.slice(0, 64).includes('\0')
  if (isGarbled) throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`)
  return judgeFrontMatter(frontMatter, path, rules)
}

export function readDataFile(path: string): DataFile {
  return parseDataFile(path, nodeDisk.read(path) ?? '')
}

/** The `name` at the top of a Codex role file, which Codex trims. */
export function readRoleName({ roots: [root], places }: DataFile): NamedPlace | undefined {
  const name = findText(root, 'name')?.trim()
  return name ? { name, place: places.at(findField(root, 'name')?.offset ?? 0) } : undefined
}

function judgeFrontMatter(
  frontMatter: FrontMatter,
  path: string,
  { defaultName, mayBeProse }: MarkdownRules,
): Findings {
  const file = showPath(path)
  const locate = ({ name, line }: DeclaredName): NamedPlace => ({ name, place: `${file}:${line}` })
  if (frontMatter.type === 'named') {
    const { agent, remark } = frontMatter
    return { agents: [locate(agent)], notes: remark ? [`${file}:${remark.line} ${remark.text}.`] : [] }
  }
  if (defaultName !== undefined) return { agents: [locate({ name: defaultName, line: 1 })] }
  if (frontMatter.type === 'list') return { agents: frontMatter.agents.map(locate) }
  if (frontMatter.type === 'unnamed') {
    return { notes: [`${file}:${frontMatter.remark.line} ${frontMatter.remark.text}, so it was passed over.`] }
  }
  const isProse = mayBeProse || /^readme\b/i.test(basename(path))
  return isProse ? {} : { notes: [`${file} has no front matter, so it was passed over.`] }
}
