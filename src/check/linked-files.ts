import { dirname, isAbsolute, join } from 'node:path'
import { splitIntoGroups } from '../core/base/lists.js'
import { isMarkdown } from '../node/agent-files.js'
import { isDataFile, readDataFile } from './data-file.js'
import { describeFailure } from './findings.js'
import { parseHeader } from './header.js'
import { findFile } from './layout.js'
import { PLAIN_SYNTAX, readStart } from './markdown.js'
import { isPlain, type TeamEntry, type TeamListing } from './team.js'
import { findText, type Tree } from './tree.js'

export interface LinkedEntry extends TeamEntry {
  /** The settings in the file that the entry points to. */
  linked?: Tree
}

export interface LinkedTeam extends TeamListing {
  entries: LinkedEntry[]
}

/**
 * Reads the files that a team's entries point to: a role's `config_file`, which may rename it, a child's `recipe`, and
 * an `agent_file`. One that is not on this disk is no fault, since a recipe may be a URL.
 */
export function readLinkedFiles(team: TeamListing, teamPath: string): LinkedTeam {
  if (isPlain(team)) return team
  const problems = [...team.problems]
  const repeatedKeys = new Set(
    splitIntoGroups(team.entries, ({ key }) => key).flatMap(([, second]) => second?.key ?? []),
  )
  const trees = new Map<string, Tree | undefined>()
  const read = (link: string): Tree | undefined => {
    const path = locateLink(link, teamPath)
    try {
      if (!trees.has(path)) trees.set(path, readSettingsFile(path))
    } catch (error) {
      trees.set(path, undefined)
      problems.push(describeFailure(path, error))
    }
    return trees.get(path)
  }
  const entries = team.entries.map((entry): LinkedEntry => {
    const { settings } = entry
    const roleFile = findText(settings, 'config_file')
    const bare = settings.type === 'scalar' ? settings.text : undefined
    const link = roleFile ?? findText(settings, 'recipe') ?? findText(settings, 'agent_file') ?? bare
    const linked = link ? read(link) : undefined
    const roleName = roleFile ? findText(linked, 'name')?.trim() : undefined
    const isKeyRepeated = entry.key !== undefined && repeatedKeys.has(entry.key)
    return { ...entry, linked, name: roleName && !isKeyRepeated ? roleName : entry.name }
  })
  return { ...team, entries, problems }
}

export function locateLink(link: string, from: string): string {
  return isAbsolute(link) ? link : join(dirname(from), link)
}

function readSettingsFile(path: string): Tree | undefined {
  const isReadable = (isMarkdown(path) || isDataFile(path)) && findFile(path) !== undefined
  if (!isReadable) return undefined
  return isMarkdown(path) ? parseHeader(readStart(path).text, PLAIN_SYNTAX).root : readDataFile(path).roots[0]
}
