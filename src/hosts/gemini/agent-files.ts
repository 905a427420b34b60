import { join } from 'node:path'
import { readMarkdownAgents } from '../../check/agent-files.js'
import { type Layout, readFolder } from '../../check/layout.js'
import { readSettings } from '../../check/settings.js'
import type { WalkRules } from '../../node/walk.js'

const RULES: WalkRules = { wantsFile: (name) => /^[^_].*\.md$/s.test(name), wantsFolder: () => false }

export const GEMINI_LAYOUT: Layout = {
  title: 'Gemini CLI',
  folders: ['.gemini'],
  listUserFolders: (env, { home }) => [join(env.GEMINI_CLI_HOME || home, '.gemini')],
  files: /^(?:settings\.json|agents\/[^_/][^/]*\.md)$/,
  read: (folder) => ({
    definitions: readFolder(join(folder, 'agents'), RULES, ({ path }) => readMarkdownAgents(path)),
    settings: readSettings(join(folder, 'settings.json'), [['agents', 'overrides']]),
  }),
  onCase: 'Gemini CLI loads no agent with a capital in its name.',
}
