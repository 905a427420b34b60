import { basename, dirname } from 'node:path'
import { isMarkdown } from '../node/agent-files.js'
import { nodeDisk } from '../node/disk.js'
import type { FoundFile } from '../node/walk.js'
import { isToml, parseDataFile } from './data-file.js'
import { describeFailure, examineFile, type Findings, passOver } from './findings.js'
import { readLinkedFiles } from './linked-files.js'
import { readMarkdownAgents } from './markdown.js'
import type { AgentSet } from './report.js'
import { describeNearMiss, ROLE_FILE, readTeam } from './team.js'
import { PLAIN_TEAM, TEAM_WORDS } from './team-formats.js'

export interface GivenFile extends FoundFile {
  /** The path on the command line that led to it: its own, or a folder's. */
  given: string
}

const NOT_A_TEAM = 'not a team'

/** What marks a file as a team even where it cannot be read. */
const TEAM_FILE_NAME = /(?:^|[._-])(?:agents|team|crew|swarm)\.\w+$/i
const TEAM_KEY = /^(?:agents:|swarm:|\[+agents\b|[ \t]+backstory:|developer_instructions\b)|"(?:agents|fleet)"\s*:/m

/**
 * Of the files that no host loads, Markdown agents and the plain teams that the user names are one set, and role files
 * are another. Every other team stands alone: two crews may each have their researcher.
 */
export function readLooseFiles(files: readonly GivenFile[]): AgentSet[] {
  const common: AgentSet = { findings: [] }
  const roles: AgentSet = { findings: [] }
  const teams: AgentSet[] = []
  for (const file of files) {
    const findings = examineFile(file, () => (isMarkdown(file.path) ? readMarkdown(file) : readData(file)))
    const kind = findings.origin?.kind
    const isCommon = isMarkdown(file.path) || (isNamed(file) && (kind === undefined || kind === PLAIN_TEAM.kind))
    if (isCommon) common.findings.push(findings)
    else if (kind === ROLE_FILE) roles.findings.push(findings)
    else teams.push({ findings: [findings] })
  }
  return [common, roles, ...teams]
}

export function isNamed({ path, given }: GivenFile): boolean {
  return path === given
}

function readMarkdown({ path }: GivenFile): Findings {
  const findings = readMarkdownAgents(path)
  return findings.agents ? { ...findings, origin: { path: dirname(path), kind: 'agent files' } } : findings
}

/** Most data in a folder serves other ends, so a file there that cannot be read is a problem only if it seems a team. */
function readData(file: GivenFile): Findings {
  const { path } = file
  let text = ''
  try {
    text = nodeDisk.read(path) ?? ''
    const mayBeTeam = isNamed(file) || isToml(path) || TEAM_WORDS.test(text)
    return mayBeTeam ? readTeamText(file, text) : passOver(path, NOT_A_TEAM)
  } catch (error) {
    const seemsTeam = TEAM_FILE_NAME.test(basename(path)) || TEAM_KEY.test(text)
    const isTemplate = /\{\{|\{%|<%/.test(text)
    if (isNamed(file) || (seemsTeam && !isTemplate)) throw error
    return { ...passOver(path, 'unreadable'), notes: seemsTeam ? [describeFailure(path, error)] : [] }
  }
}

function readTeamText(file: GivenFile, text: string): Findings {
  const { path } = file
  const data = parseDataFile(path, text)
  const team = readTeam(data, isNamed(file))
  if (!team) {
    const nearMiss = describeNearMiss(data)
    if (nearMiss && isNamed(file)) return { problems: [nearMiss] }
    return { ...passOver(path, NOT_A_TEAM), notes: nearMiss ? [nearMiss] : [] }
  }
  const { kind, entries, problems } = readLinkedFiles(team, path)
  const agents = entries.flatMap(({ name, place }) => (name === undefined ? [] : [{ name, place }]))
  return { origin: { path, kind }, agents, problems }
}
