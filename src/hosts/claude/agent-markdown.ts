import type { MarkdownDialect } from '../../check/markdown.js'
import { findString } from '../../check/tree.js'

/** A plugin's agent loads whatever its front matter lacks. */
export const PLUGIN_AGENT: MarkdownDialect = {
  title: 'Claude Code',
  // Three dashes end it anywhere, even within a line.
  fence: /^---[^\S\n]*\n([\s\S]*?)---/,
  allowsRepeatedKeys: true,
  repair: (yaml) => yaml.split('\n').map(repairLine).join('\n'),
}

export const FOLDER_AGENT: MarkdownDialect = {
  ...PLUGIN_AGENT,
  findFault(agent, name) {
    if (findString(agent, 'name') === undefined) return 'has a name that is not text'
    if (/^-|:/.test(name.normalize('NFKC'))) return 'has a name that starts with "-" or holds ":"'
    return findString(agent, 'description') ? undefined : 'has no "description"'
  },
}

/** Claude Code's second try indents with spaces, and quotes each top-level value that holds a mark of YAML's. */
function repairLine(line: string): string {
  const [, key, value = ''] = /^([A-Za-z_-]+):\s+(.+)$/.exec(line) ?? []
  const isQuoted = /^(["']).*\1$/.test(value)
  const needsQuotes = !isQuoted && /[[\]{}*&#!|>%@`]|: /.test(value)
  return needsQuotes ? `${key}: ${JSON.stringify(value)}` : line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length))
}
