import { spellCommand } from '../base/remedy.js'
import { describeUnknownPermission, isPermission, listOwnConfigs } from '../config/permissions.js'
import { findRule, type Rule, setRule } from '../rename/policy.js'
import { changePolicy, readConfiguredPermissions, readPolicyFile, readPolicyToChange } from '../rename/policy-file.js'
import { Refusal } from '../rename/refusal.js'
import { selectSession } from '../rename/selection.js'
import { readDirectory } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import type { Session } from '../sessions/record.js'
import { isSameSession } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import type { CommandContext, Screen } from './context.js'
import { changeAsHuman, includeUnrecorded, type TitledKey, withTitle } from './human.js'
import { alignRows } from './table.js'

/** Stands for every session. */
export const EVERY_SESSION = 'default'

export type PermissionVerb = 'grant' | 'revoke' | 'deny'

/** One line of `permissions ls`, and of its JSON. */
export interface PermissionRow {
  who: TitledKey | typeof EVERY_SESSION
  permission: string
  effect: Rule['effect']
  source: 'config' | 'command'
}

/** The two words are a permission and whom it is for, in either order. Says what was done. */
export function changePermission(
  context: CommandContext,
  verb: PermissionVerb,
  first: string,
  second: string,
): Promise<string> {
  const { world } = context
  const who = isPermission(first) ? second : first
  const permission = isPermission(first) ? first : second
  return changeAsHuman(context, `permissions ${verb}`, async (sessions) => {
    if (!isPermission(permission)) throw new Refusal('usage', describeUnknownPermission(permission))
    const before = await readPolicyToChange(world)
    const session = selectGrantee(world, sessions, before.rules, who)
    const effect = verb === 'revoke' ? undefined : verb
    await changePolicy(world, (policy) => setRule(policy, session, permission, effect))

    const whom = session ? `for the ${describeSession(session)}` : 'by default'
    if (effect) return `${effect === 'grant' ? 'Granted' : 'Denied'} ${permission} ${whom}.`
    const hadRule = findRule(before, session, permission) !== undefined
    const done = `${hadRule ? 'Revoked' : 'There was no rule on'} ${permission} ${whom}.`
    const grantor = await findRemainingGrantor(context, permission)
    if (!grantor) return done
    return `${done} ${grantor} still grants it: use \`${spellCommand(world, 'permissions deny')}\` to overrule that.`
  })
}

/** The grants and denials. With `who`, only those that apply to that session. */
export async function listPermissions(context: CommandContext, who?: string): Promise<PermissionRow[]> {
  const { world } = context
  const [{ sessions }, { rules }, configured] = await Promise.all([
    readDirectory(world),
    readPolicyFile(world),
    readConfigured(context),
  ])
  const chosen = who === undefined ? undefined : selectGrantee(world, sessions, rules, who)
  const applies = ({ session }: Rule): boolean => {
    if (who === undefined || session === undefined) return true
    return chosen !== undefined && isSameSession(session, chosen)
  }
  const describeConfigured = (permission: string): PermissionRow => ({
    who: EVERY_SESSION,
    permission,
    effect: 'grant',
    source: 'config',
  })
  const describeRule = ({ session, permission, effect }: Rule): PermissionRow => ({
    who: session ? withTitle(sessions, session) : EVERY_SESSION,
    permission,
    effect,
    source: 'command',
  })
  return [...configured.map(describeConfigured), ...rules.filter(applies).map(describeRule)]
}

export function viewPermissions(screen: Screen, rows: readonly PermissionRow[]): string[] {
  if (rows.length === 0) return ['Nothing is granted.']
  const toCells = ({ who, permission, effect, source }: PermissionRow): string[] => {
    const whom = who === EVERY_SESSION ? who : describeSession(who)
    return [effect, permission, source === 'config' ? `${whom} (from your config)` : whom]
  }
  return alignRows(screen, rows.map(toCells))
}

/** What still gives a permission to a session that has no rule of its own. */
async function findRemainingGrantor(context: CommandContext, permission: string): Promise<string | undefined> {
  const general = findRule(await readPolicyFile(context.world), undefined, permission)
  if (general) return general.effect === 'grant' ? 'The default' : undefined
  const configured = await readConfigured(context).catch((): string[] => [])
  return configured.includes(permission) ? 'Your config' : undefined
}

function selectGrantee(
  world: World,
  sessions: readonly Session[],
  rules: readonly Rule[],
  who: string,
): Session | undefined {
  if (who === EVERY_SESSION) return undefined
  const grantees = rules.flatMap(({ session }) => session ?? [])
  return selectSession(world, includeUnrecorded(sessions, grantees), who)
}

function readConfigured({ world, cwd }: CommandContext): Promise<string[]> {
  return readConfiguredPermissions(world, listOwnConfigs(world.paths, cwd))
}
