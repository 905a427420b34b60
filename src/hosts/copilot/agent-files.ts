import { basename, dirname, join, relative, sep } from 'node:path'
import { describeObstacle, examineFile } from '../../check/findings.js'
import { parseHeader } from '../../check/header.js'
import type { Contents, Layout } from '../../check/layout.js'
import { type MarkdownDialect, PLAIN_SYNTAX, readMarkdownAgents, readStart } from '../../check/markdown.js'
import { findField } from '../../check/tree.js'
import { type FoundFile, type Obstacle, walkFolder } from '../../node/walk.js'
import { BORROWED_FOLDER, locateCopilotHome, PROJECT_FOLDER } from './folders.js'
import { COPILOT } from './profile.js'

const DIALECT: MarkdownDialect = {
  title: COPILOT.title,
  fence: PLAIN_SYNTAX.fence,
  isLenient: true,
  findFault: (agent) => (findField(agent, 'description') ? undefined : 'has no "description"'),
}

const BUILT_IN = 'code-review explore general-purpose rem-agent research rubber-duck security-review task'.split(' ')

export const COPILOT_LAYOUT: Layout = {
  title: COPILOT.title,
  folders: [PROJECT_FOLDER],
  borrowedFolders: [BORROWED_FOLDER],
  listUserFolders: (env, paths) => [locateCopilotHome(env, paths)],
  files: /^agents\/.*\.md$/s,
  read: readAgents,
  findBuiltInRival: ({ name }) =>
    BUILT_IN.includes(name)
      ? 'has the name of a built-in agent, which Copilot CLI starts as a subagent in its place'
      : undefined,
  onOverlap: 'Copilot CLI offers both, unless their files have one name too.',
  onCase: 'Copilot CLI tells them apart, but files named after them clash on macOS and Windows.',
}

/** Of several files with one id, it loads one: its own before Claude Code's, and `x.agent.md` before `x.md`. */
function readAgents(folder: string): Contents {
  const { byId, obstacles } = findFiles(folder)
  const isBorrowed = basename(folder) === BORROWED_FOLDER
  const hidden = isBorrowed ? findFiles(join(dirname(folder), PROJECT_FOLDER)).byId : new Map()
  const loaded = [...byId].filter(([id]) => !hidden.has(id))
  const findings = loaded.map(([id, file]) =>
    examineFile(file, () => {
      const defaultName = hasDescription(file.path) ? id : undefined
      return readMarkdownAgents(file.path, { dialect: DIALECT, defaultName })
    }),
  )
  return { definitions: [...findings, ...obstacles.map(describeObstacle)] }
}

/** A file's id is its path less its ending, with `--` for each slash. */
function findFiles(folder: string): { byId: Map<string, FoundFile>; obstacles: Obstacle[] } {
  const agents = join(folder, 'agents')
  const { files, obstacles } = walkFolder(agents, { wantsFile: (name) => name.endsWith('.md') })
  const byId = new Map<string, FoundFile>()
  for (const file of files) {
    const id = relative(agents, file.path)
      .replace(/(?:\.agent)?\.md$/, '')
      .replaceAll(sep, '--')
    if (!byId.has(id) || file.path.endsWith('.agent.md')) byId.set(id, file)
  }
  return { byId, obstacles }
}

/** A file with none, such as a README, is no agent. */
function hasDescription(path: string): boolean {
  return findField(parseHeader(readStart(path).text, DIALECT).root, 'description') !== undefined
}
