import type { Command } from 'commander'
import { describeUnknownPermission, isPermission, listOwnConfigs } from '../../core/config/permissions.js'
import { findRule, type Rule, setRule } from '../../core/rename/policy.js'
import { changePolicy, readConfiguredPermissions, readPolicyFile } from '../../core/rename/policy-file.js'
import { includeUnrecorded, Refusal, selectSession } from '../../core/rename/refusal.js'
import { readDirectory, type Session } from '../../core/sessions/listing.js'
import { isSameSession, type SessionKey } from '../../core/sessions/record.js'
import { describeSession } from '../../core/sessions/select.js'
import { alignColumns } from '../../node/table.js'
import { defineCommand } from '../define.js'
import { changeAsHuman } from '../human.js'
import { print, printJson } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openWorld } from '../world.js'

const DEFAULT = 'default'

const VERBS: Readonly<Record<string, { effect?: Rule['effect']; summary: string; done: string }>> = {
  grant: { effect: 'grant', summary: 'allow it', done: 'Granted' },
  revoke: { summary: 'take back a grant or a denial', done: 'Revoked' },
  deny: {
    effect: 'deny',
    summary: 'forbid it: for one session whatever else allows it, by default whatever the config says',
    done: 'Denied',
  },
}

export function addPermissions(program: Command): void {
  const permissions = defineCommand(program, 'permissions', 'say which agents may rename sessions', [
    'permissions grant default self.rename',
    'permissions grant "team lead" agent.rename',
    'permissions ls',
  ])
  for (const [verb, { summary }] of Object.entries(VERBS)) {
    defineCommand(permissions, verb, summary, [
      `permissions ${verb} default self.rename`,
      `permissions ${verb} 3f2a9c1d agent.rename`,
    ])
      .argument('<who>', '"default", or one session by title or id')
      .argument('<permission>', 'self.rename or agent.rename')
      .action((who: string, permission: string) => changeRule(verb, who, permission))
  }
  defineCommand(permissions, 'ls', 'list grants and denials', ['permissions ls', 'permissions ls default --json'])
    .argument('[who]', 'only what applies to this session, or "default"')
    .option('--json', 'print JSON')
    .action((who: string | undefined, options: { json?: boolean }) => reportRefusal(options, () => list(who, options)))

  defineCommand(program, 'setup', 'let every agent rename its own session', [
    'setup --install-default-agent-permissions',
  ])
    .requiredOption('--install-default-agent-permissions', 'grant self.rename by default')
    .action(() => changeRule('grant', DEFAULT, 'self.rename'))
}

function changeRule(verb: string, first: string, second: string): Promise<void> {
  const [who, permission] = isPermission(first) ? [second, first] : [first, second]
  const { effect, done } = VERBS[verb] as (typeof VERBS)[string]
  return changeAsHuman(`permissions ${verb}`, async (machine, sessions) => {
    if (!isPermission(permission)) throw new Refusal('usage', describeUnknownPermission(permission))
    const before = await readPolicyFile(machine)
    const session = select(sessions, before.rules, who)
    await changePolicy(machine, (policy) => setRule(policy, session, permission, effect))
    const whom = session ? `for the ${describeSession(session)}` : 'by default'
    if (effect) return `${done} ${permission} ${whom}.`
    const general = findRule(await readPolicyFile(machine), undefined, permission)
    const isDefault = general
      ? general.effect === 'grant'
      : (await readConfigured().catch((): string[] => [])).includes(permission)
    const caveat = isDefault
      ? ` ${general ? 'The default' : 'Your config'} still grants it: use \`permissions deny\` to overrule that.`
      : ''
    return `${findRule(before, session, permission) ? `${done} ${permission}` : `There was no rule on ${permission}`} ${whom}.${caveat}`
  })
}

async function list(who: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const machine = openWorld()
  const [{ sessions }, { rules }, configured] = await Promise.all([
    readDirectory(machine),
    readPolicyFile(machine),
    readConfigured(),
  ])
  const only = who === undefined ? undefined : select(sessions, rules, who)
  const applies = (key?: SessionKey): boolean => who === undefined || !key || (!!only && isSameSession(key, only))
  const rows = [
    ...configured.map((permission) => ({ session: undefined, permission, effect: 'grant', source: 'config' })),
    ...rules.filter(({ session }) => applies(session)).map((rule) => ({ ...rule, source: 'command' })),
  ].map((row) => ({ ...row, session: row.session && withTitle(sessions, row.session) }))
  if (json)
    return void printJson({ permissions: rows.map(({ session, ...row }) => ({ who: session ?? DEFAULT, ...row })) }, 2)
  const lines = rows.map(({ session, permission, effect, source }) => [
    effect,
    permission,
    session ? describeSession(session) : `${DEFAULT}${source === 'config' ? ' (from your config)' : ''}`,
  ])
  print(lines.length > 0 ? alignColumns(lines).join('\n') : 'Nothing is granted.')
}

export function withTitle(sessions: readonly Session[], { host, id }: SessionKey): SessionKey & { title?: string } {
  return { host, id, title: sessions.find((session) => isSameSession(session, { host, id }))?.title }
}

function select(sessions: readonly Session[], rules: readonly Rule[], who: string): Session | undefined {
  if (who === DEFAULT) return undefined
  return selectSession(
    includeUnrecorded(
      sessions,
      rules.flatMap(({ session }) => session ?? []),
    ),
    who,
  )
}

function readConfigured(): Promise<string[]> {
  const machine = openWorld()
  return readConfiguredPermissions(machine, listOwnConfigs(machine.paths, process.cwd()))
}
