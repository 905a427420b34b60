import { checkInstalledAgents } from '../../check/installed.js'
import { type Check, fail, inform, pass } from '../../core/base/checks.js'
import type { Themes } from '../../core/config/merge.js'
import { describeRepeats } from '../../core/names/repeats.js'
import { toNameKey } from '../../core/names/spelling.js'
import type { Host } from '../../hosts/host.js'
import { installedAgentNames } from '../../library/installed.js'

export function checkAgentNames(hosts: readonly Host[]): Check[] {
  const { repeats, problems, agentCount } = checkInstalledAgents(hosts.map(({ agentFiles }) => agentFiles))
  const unread = problems.map((problem) => inform('agent-names', problem))
  if (repeats.length > 0) return [fail('agent-names', describeRepeats(repeats)), ...unread]
  return [pass('agent-names', `No name is repeated among ${agentCount} configured agents.`), ...unread]
}

export function checkInstalledNames({ categories, pins }: Themes): Check[] {
  const installed = new Set([...installedAgentNames()].map(toNameKey))
  const ours = [...Object.values(categories).flatMap(({ names }) => names), ...Object.values(pins)]
  const shared = [...new Set(ours.filter((name) => installed.has(toNameKey(name))))].join(', ')
  const detail = `Installed agents are called ${shared} too. Hosts never draw these; \`allocate\` and \`assign\` skip them with --avoid-installed.`
  return [
    inform('installed-agents', `${installed.size} for Claude Code.`),
    shared
      ? inform('pool-agent-collision', detail)
      : pass('pool-agent-collision', 'No installed agent has a name of ours.'),
  ]
}
