import type { Command } from 'commander'
import {
  changePermission,
  EVERY_SESSION,
  listPermissions,
  type PermissionVerb,
  viewPermissions,
} from '../../core/commands/permissions.js'
import { defineCommand } from '../define.js'
import { printJson } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openContext, printChange } from '../run.js'
import { openScreen, printView } from '../screen.js'

const VERBS: readonly [PermissionVerb, string][] = [
  ['grant', 'allow it'],
  ['revoke', 'take back a grant or a denial'],
  ['deny', 'forbid it: for one session whatever else allows it, by default whatever the config says'],
]

export function addPermissions(program: Command): void {
  const permissions = defineCommand(program, 'permissions', 'say which agents may rename sessions', [
    'permissions grant default self.rename',
    'permissions grant "team lead" agent.rename',
    'permissions ls',
  ])
  for (const [verb, summary] of VERBS) {
    defineCommand(permissions, verb, summary, [
      `permissions ${verb} default self.rename`,
      `permissions ${verb} 3f2a9c1d agent.rename`,
    ])
      .argument('<who>', '"default", or one session by title or id')
      .argument('<permission>', 'self.rename or agent.rename')
      .action((who: string, permission: string, _options: object, command: Command) =>
        printChange(() => changePermission(openContext(command), verb, who, permission)),
      )
  }
  defineCommand(permissions, 'ls', 'list grants and denials', ['permissions ls', 'permissions ls default --json'])
    .argument('[who]', 'only what applies to this session, or "default"')
    .option('--json', 'print JSON')
    .action((who: string | undefined, options: { json?: boolean }, command: Command) =>
      reportRefusal(options, async () => {
        const rows = await listPermissions(openContext(command), who)
        if (options.json) printJson({ permissions: rows }, 2)
        else printView(viewPermissions(openScreen(), rows))
      }),
    )

  defineCommand(program, 'setup', 'let every agent rename its own session', [
    'setup --install-default-agent-permissions',
  ])
    .requiredOption('--install-default-agent-permissions', 'grant self.rename by default')
    .action((_options: object, command: Command) =>
      printChange(() => changePermission(openContext(command), 'grant', EVERY_SESSION, 'self.rename')),
    )
}
