import { join } from 'node:path'
import { type Layout, readFolder } from '../../check/layout.js'
import { readMarkdownAgents } from '../../check/markdown.js'
import { isMarkdown } from '../../node/agent-files.js'
import { nodeMachine } from '../../node/machine.js'
import { FOLDER_AGENT } from './agent-markdown.js'
import { readEnabledPlugins, readPluginsAt } from './marketplaces.js'
import { locateConfigFolder } from './registry.js'

export const CLAUDE_LAYOUT: Layout = {
  title: 'Claude Code',
  folders: ['.claude'],
  listUserFolders: (env) => [locateConfigFolder(nodeMachine(env))],
  files: /^agents\/.*\.md$/is,
  read: (folder) => ({
    definitions: readFolder(join(folder, 'agents'), { wantsFile: isMarkdown }, ({ path }) =>
      readMarkdownAgents(path, { dialect: FOLDER_AGENT }),
    ),
  }),
  plugins: { read: readPluginsAt, readEnabled: readEnabledPlugins },
  onCase: 'Claude Code ignores case unless a name fits exactly, so it can take one for the other.',
}
