import { isMarkdown } from '../node/agent-files.js'
import { nodeDisk } from '../node/disk.js'
import type { FoundFile } from '../node/walk.js'
import { readMarkdownAgents, readRoleName } from './agent-files.js'
import { type Config, isToml, parseAgentConfig } from './config.js'
import { examine, type Findings } from './findings.js'
import type { AgentSet } from './report.js'
import { describeMissingRoster, readRoster } from './team.js'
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
  const config = parseAgentConfig(path, text)
  const roster = isNamed || hasAgentsKey(config) ? readRoster(config) : undefined
  const role = isToml(path) && !roster?.members.length ? readRoleName(config) : undefined
  if (role) return { agents: [role], isRole: true }
  if (!roster) return isNamed ? { problems: [describeMissingRoster(config)] } : {}
  const agents = roster.members.flatMap(({ name, place }) => (name === undefined ? [] : [{ name, place }]))
  return { agents, problems: roster.problems }
}

function hasAgentsKey({ roots }: Config): boolean {
  return roots.some((root) => listFields(root, 'agents').length > 0)
}

/** JSON and YAML in a folder mostly serve other ends, so failing to read one fails nothing. */
function toNotes({ problems, ...findings }: Findings): Findings {
  return { ...findings, notes: problems }
}
