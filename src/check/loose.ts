import { isMarkdown } from '../node/agent-files.js'
import { nodeDisk } from '../node/disk.js'
import type { FoundFile } from '../node/walk.js'
import { readMarkdownAgents, readRoleName } from './agent-files.js'
import { type DataFile, isToml, parseDataFile } from './data-file.js'
import { examine, type Findings } from './findings.js'
import type { AgentSet } from './report.js'
import { describeMissingTeam, readTeam } from './team.js'
import { listFields } from './tree.js'

export interface GivenFile extends FoundFile {
  /** The user named this file itself, not a folder that holds it. */
  isNamed: boolean
}

type LooseFindings = Findings & { isRole?: boolean }

/**
 * Files outside the hosts' folders are one set, but for two kinds: role files, which only Codex would load, and
 * configs that merely lie in a folder, of which each is a team of its own.
 */
export function readLooseFiles(files: readonly GivenFile[]): AgentSet[] {
  const common: AgentSet = { findings: [] }
  const roles: AgentSet = { findings: [] }
  const teams: AgentSet[] = []
  for (const file of files) {
    const { path, isNamed } = file
    if (isMarkdown(path)) {
      common.findings.push(examine(file, () => readMarkdownAgents(path, { mayBeProse: !isNamed })))
      continue
    }
    const findings: LooseFindings = examine(file, () => readConfigAgents(file))
    if (findings.isRole) roles.findings.push(findings)
    else if (isNamed) common.findings.push(findings)
    else teams.push({ findings: [isToml(path) ? findings : toNotes(findings)] })
  }
  return [common, roles, ...teams]
}

function readConfigAgents({ path, isNamed }: GivenFile): LooseFindings {
  const text = nodeDisk.read(path) ?? ''
  if (!isNamed && !(isToml(path) ? /agents|name/ : /agents/).test(text)) return {}
  const config = parseDataFile(path, text)
  const team = isNamed || hasAgentsKey(config) ? readTeam(config) : undefined
  const role = isToml(path) && !team?.entries.length ? readRoleName(config) : undefined
  if (role) return { agents: [role], isRole: true }
  if (!team) return isNamed ? { problems: [describeMissingTeam(config)] } : {}
  const agents = team.entries.flatMap(({ name, place }) => (name === undefined ? [] : [{ name, place }]))
  return { agents, problems: team.problems }
}

function hasAgentsKey({ roots }: DataFile): boolean {
  return roots.some((root) => listFields(root, 'agents').length > 0)
}

/** JSON and YAML in a folder mostly serve other ends, so failing to read one fails nothing. */
function toNotes({ problems, ...findings }: Findings): Findings {
  return { ...findings, notes: problems }
}
