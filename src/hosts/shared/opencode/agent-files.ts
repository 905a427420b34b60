import { join, relative, sep } from 'node:path'
import { type Definition, describeObstacle, examineFile, type Findings } from '../../../check/findings.js'
import type { Contents, Layout } from '../../../check/layout.js'
import { type MarkdownDialect, readMarkdownAgents } from '../../../check/markdown.js'
import { readAgentSettings } from '../../../check/settings.js'
import type { TeamEntry } from '../../../check/team.js'
import { findString, findText } from '../../../check/tree.js'
import { distinctBy } from '../../../core/base/lists.js'
import { type WalkRules, walkFolder } from '../../../node/walk.js'
import { type Flavour, locateUsualFolder, nameVariable } from './flavour.js'

const AGENT_FILES: WalkRules = { wantsFile: (name) => name.endsWith('.md') }
const MODE_FILES: WalkRules = { ...AGENT_FILES, wantsFolder: () => false }

/** Those that every flavour has. The hidden ones write titles and summaries. */
const HIDDEN_BUILT_IN = ['compaction', 'summary', 'title']
const BUILT_IN = [...HIDDEN_BUILT_IN, 'build', 'explore', 'general', 'plan']

const SYNTAX: Omit<MarkdownDialect, 'title'> = {
  fence: /^---[ \t]*\n([\s\S]*?)(?:\n---|$)/,
  // Its second try makes a block of each top-level value that has a colon and no quotes.
  repair: (yaml) => yaml.replace(/^([A-Za-z_]\w*):[ \t]+(?![\s"'])(?=.*:)/gm, '$1: |-\n  '),
  isLenient: true,
  dropsBeyondRepair: true,
}

export function describeLayout(flavour: Flavour): Layout {
  const { title, folders, configs } = flavour
  const configNames = [...configs, 'config.json'].join('|').replaceAll('.', '\\.')
  return {
    title,
    folders,
    projectConfigs: configs,
    listUserFolders: (env, { home }) => [
      locateUsualFolder(flavour, env, home),
      ...folders.map((folder) => join(home, folder)),
      ...[env[nameVariable(flavour, 'CONFIG_DIR')] || []].flat(),
    ],
    files: new RegExp(`^(?:${configNames}|agents?/.*\\.md|modes?/[^/]*\\.md)$`, 's'),
    read: (folder, isProject) => readAgents(flavour, folder, isProject),
    merges: true,
    findBuiltInRival({ name, key }, isSettings) {
      const isRenamedAsBuiltIn = key !== undefined && BUILT_IN.includes(name)
      if (isRenamedAsBuiltIn) return `takes the name of a built-in agent, which ${title} starts in its place`
      const joinsHidden = !isSettings && HIDDEN_BUILT_IN.includes(name)
      return joinsHidden ? `has the name of a hidden built-in agent, so ${title} merges it into that one` : undefined
    },
    onCase: `${title} tells them apart, but files named after them clash on macOS and Windows.`,
  }
}

function readAgents({ title, configs: names }: Flavour, folder: string, isProject: boolean): Contents {
  const configs = [...(isProject ? names.map((name) => join('..', name)) : ['config.json']), ...names]
  const dialect = { ...SYNTAX, title }
  const files = [
    ...['agent', 'agents'].flatMap((name) => readFiles(join(folder, name), AGENT_FILES, dialect)),
    ...['mode', 'modes'].flatMap((name) => readFiles(join(folder, name), MODE_FILES, dialect)),
  ]
  const definitions = distinctBy(files, ({ source, agents }) => source && `${source} ${agents?.[0]?.name}`)
  const defined = new Set(definitions.flatMap(({ agents = [] }) => agents.map(({ name }) => name)))
  const judge = ({ key = '', settings }: TeamEntry): Partial<Definition> => {
    if (findText(settings, 'disable') === 'true') return { isRefused: true }
    // A file is read after the configs, and so keeps its own name.
    return defined.has(key) ? {} : { name: findString(settings, 'name') }
  }
  const chains = [['agent'], ['agents'], ['mode']]
  return { definitions, settings: configs.flatMap((name) => readAgentSettings(join(folder, name), chains, judge)) }
}

/** A file without a `name` is named by its path, so a link to it under another name is another agent. */
function readFiles(folder: string, rules: WalkRules, dialect: MarkdownDialect): Findings[] {
  const { files, obstacles } = walkFolder(folder, rules)
  const read = (path: string): Findings =>
    readMarkdownAgents(path, {
      dialect,
      defaultName: relative(folder, path).slice(0, -'.md'.length).replaceAll(sep, '/'),
    })
  return [...files.map((file) => examineFile(file, () => read(file.path))), ...obstacles.map(describeObstacle)]
}
