import type { Command } from 'commander'
import { toKnownCategory } from '../../library/allocate.js'
import type { ResolveOpts } from '../../library/registry.js'
import { checkCategory, loadThemeContext } from '../context.js'
import { defineCommand } from '../define.js'
import { printJson, printLines } from '../output.js'

interface Options extends ResolveOpts {
  category?: string
  explain?: boolean
  json?: boolean
}

export function addResolve(program: Command): void {
  defineCommand(program, 'resolve', 'show which theme a role or task leads to', [
    'resolve --task "root-cause the flaky test"',
    'resolve --role Explore --task "review the billing diff" --explain',
  ])
    .option('--role <type>', 'the subagent type')
    .option('--task <text>', 'what the agent is to do')
    .option('--category <key>', 'an explicit category, which wins')
    .option('--explain', 'add the evidence, and the theme that a host would choose')
    .option('--json', 'print one line of JSON on a terminal too')
    .action((options: Options, command: Command) => {
      const { registry } = loadThemeContext(command)
      checkCategory(registry, options.category)
      const { router } = registry
      const { role, task } = options
      const resolution = router.resolve(options)
      const category = toKnownCategory(registry, resolution.category)
      const explain = options.explain && {
        reason: resolution.reason,
        role: role ?? null,
        role_match: registry.bySubagentType(role),
        keyword_matches: registry.keywordMatches(task),
        keyword_scores: registry.keywordScores(task),
        evidence: router.evidence({ role, task }),
        in_hosts: router.resolveDispatch({ role, task }).category,
      }
      const answer = { category, theme: registry.theme(category), emoji: registry.emoji(category), explain }
      if (!process.stdout.isTTY || options.json) printJson(answer)
      else if (explain) printJson(answer, 2)
      else printLines([`${answer.emoji} ${category}: ${answer.theme}`.trim()])
    })
}
