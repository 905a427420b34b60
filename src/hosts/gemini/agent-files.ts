import { join } from 'node:path'
import type { Findings } from '../../check/findings.js'
import { type Layout, type Plugin, readFolder, readIfPresent } from '../../check/layout.js'
import { type MarkdownDialect, readMarkdownAgents } from '../../check/markdown.js'
import { readAgentSettings } from '../../check/settings.js'
import { findField, findString } from '../../check/tree.js'
import type { WalkRules } from '../../node/walk.js'

const RULES: WalkRules = { wantsFile: (name) => /^[^_].*\.md$/s.test(name), wantsFolder: () => false, skipsLinks: true }

const BUILT_IN = ['cli_help', 'codebase_investigator', 'generalist']

const DIALECT: MarkdownDialect = {
  title: 'Gemini CLI',
  fence: /^---[ \t]*\n([\s\S]*?)\n---[ \t]*(?:\n|$)/,
  takesLists: true,
  findFault(agent, name) {
    if (!/^[a-z\d_-]+$/.test(findString(agent, 'name') ?? ''))
      return 'has a name that is not text of a-z, 0-9, "-" and "_"'
    if (BUILT_IN.includes(name)) return 'has the name of a built-in agent'
    const isRemote = ['agent_card_url', 'agent_card_json'].some((key) => findField(agent, key))
    return isRemote || findString(agent, 'description') ? undefined : 'has no "description"'
  },
}

export const GEMINI_LAYOUT: Layout = {
  title: 'Gemini CLI',
  folders: ['.gemini'],
  listUserFolders: (env, { home }) => [join(env.GEMINI_CLI_HOME || home, '.gemini')],
  files: /^(?:settings\.json|agents\/[^_/][^/]*\.md)$/,
  read: (folder) => ({
    definitions: readAgents(folder),
    settings: readAgentSettings(join(folder, 'settings.json'), [['agents', 'overrides']]),
  }),
  plugins: { read: readExtension },
  onCase: 'Gemini CLI loads no agent with a capital in its name.',
}

function readAgents(folder: string): Findings[] {
  return readFolder(join(folder, 'agents'), RULES, ({ path }) => readMarkdownAgents(path, { dialect: DIALECT }))
}

function readExtension(folder: string): Plugin[] {
  const manifest = readIfPresent(join(folder, 'gemini-extension.json'), () => ({}))
  const isExtension = manifest.some(({ source }) => source !== undefined)
  return isExtension ? [{ name: folder, folder, findings: [...manifest, ...readAgents(folder)] }] : []
}
