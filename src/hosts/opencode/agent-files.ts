import { join, relative, sep } from 'node:path'
import { type Definition, describeObstacle, examine, type Findings } from '../../check/findings.js'
import type { Contents, Layout } from '../../check/layout.js'
import { type MarkdownDialect, readMarkdownAgents } from '../../check/markdown.js'
import { readSettings } from '../../check/settings.js'
import type { TeamEntry } from '../../check/team.js'
import { findString, findText } from '../../check/tree.js'
import { type WalkRules, walkFolder } from '../../node/walk.js'

const CONFIGS = ['opencode.json', 'opencode.jsonc']
const AGENT_FILES: WalkRules = { wantsFile: (name) => name.endsWith('.md') }
const MODE_FILES: WalkRules = { ...AGENT_FILES, wantsFolder: () => false }

const DIALECT: MarkdownDialect = {
  title: 'OpenCode',
  fence: /^---[ \t]*\n([\s\S]*?)(?:\n---|$)/,
  // Its second try makes a block of each top-level value that has a colon and no quotes.
  repair: (yaml) => yaml.replace(/^([A-Za-z_]\w*):[ \t]+(?![\s"'])(?=.*:)/gm, '$1: |-\n  '),
  isLenient: true,
  dropsBeyondRepair: true,
}

export const OPENCODE_LAYOUT: Layout = {
  title: 'OpenCode',
  folders: ['.opencode'],
  projectConfigs: CONFIGS,
  listUserFolders: (env, { home }) => [
    join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode'),
    join(home, '.opencode'),
    ...(env.OPENCODE_CONFIG_DIR ? [env.OPENCODE_CONFIG_DIR] : []),
  ],
  files: /^(?:opencode\.jsonc?|config\.json|agents?\/.*\.md|modes?\/[^/]*\.md)$/s,
  read: readAgents,
  merges: true,
  onCase: 'OpenCode tells them apart, but files named after them clash on macOS and Windows.',
}

function readAgents(folder: string, isProject: boolean): Contents {
  const configs = [...(isProject ? CONFIGS.map((name) => join('..', name)) : ['config.json']), ...CONFIGS]
  const files = [
    ...['agent', 'agents'].flatMap((name) => readFiles(join(folder, name), AGENT_FILES)),
    ...['mode', 'modes'].flatMap((name) => readFiles(join(folder, name), MODE_FILES)),
  ]
  const seen = new Set<string>()
  const isFirstSight = ({ source, agents }: Findings): boolean => {
    const sight = `${source} ${agents?.[0]?.name}`
    return source === undefined || (!seen.has(sight) && Boolean(seen.add(sight)))
  }
  const definitions = files.filter(isFirstSight)
  const defined = new Set(definitions.flatMap(({ agents = [] }) => agents.map(({ name }) => name)))
  const judge = ({ key = '', settings }: TeamEntry): Partial<Definition> => {
    if (findText(settings, 'disable') === 'true') return { isRefused: true }
    // A file is read after the configs, and so keeps its own name.
    return defined.has(key) ? {} : { name: findString(settings, 'name') }
  }
  const chains = [['agent'], ['agents'], ['mode']]
  return { definitions, settings: configs.flatMap((name) => readSettings(join(folder, name), chains, judge)) }
}

/** A file without a `name` is named by its path, so a link to it under another name is another agent. */
function readFiles(folder: string, rules: WalkRules): Findings[] {
  const { files, obstacles } = walkFolder(folder, rules)
  const read = (path: string): Findings =>
    readMarkdownAgents(path, {
      dialect: DIALECT,
      defaultName: relative(folder, path).slice(0, -'.md'.length).replaceAll(sep, '/'),
    })
  return [...files.map((file) => examine(file, () => read(file.path))), ...obstacles.map(describeObstacle)]
}
