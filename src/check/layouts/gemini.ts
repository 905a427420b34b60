import { join } from 'node:path'
import type { WalkRules } from '../../agents/walk.js'
import { readMarkdownAgents } from '../agent-files.js'
import { type Layout, readFolder } from '../layout.js'
import { readSettings } from './settings.js'

const RULES: WalkRules = { wantsFile: (name) => /^[^_].*\.md$/s.test(name), wantsFolder: () => false }

export const GEMINI_LAYOUT: Layout = {
  title: 'Gemini CLI',
  folder: '.gemini',
  listUserFolders: (env, { home }) => [join(env.GEMINI_CLI_HOME || home, '.gemini')],
  files: /^(?:settings\.json|agents\/[^_/][^/]*\.md)$/,
  read: (folder) => ({
    definitions: readFolder(join(folder, 'agents'), RULES, ({ path }) => readMarkdownAgents(path)),
    settings: readSettings(join(folder, 'settings.json'), [['agents', 'overrides']]),
  }),
  onCase: 'Gemini CLI loads no agent with a capital in its name.',
}
