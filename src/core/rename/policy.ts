import type { Permission } from '../config/permissions.js'
import { isSameSession, type SessionKey } from '../sessions/record.js'

/** A grant or a denial. Without a session, it is a default for all. */
export interface Rule {
  session?: SessionKey
  permission: string
  effect: 'grant' | 'deny'
}

export interface Member extends SessionKey {
  isOwner: boolean
}

export interface Group {
  name: string
  members: Member[]
}

export interface Policy {
  rules: Rule[]
  groups: Group[]
}

export type Verdict =
  { allowed: true; by: 'grant' | 'default' | 'owner' } | { allowed: false; missing: Permission; isDenied: boolean }

/**
 * Whether one session's agent may rename a session. A rule for the session outranks the defaults, a default rule
 * outranks the config's list, and a denial to the session outranks its ownership too, so one can be singled out.
 */
export function authorize(
  policy: Policy,
  configured: readonly string[],
  caller: SessionKey,
  target: SessionKey,
): Verdict {
  const permission = isSameSession(caller, target) ? 'self.rename' : 'agent.rename'
  const own = findRule(policy, caller, permission)
  if (own)
    return own.effect === 'grant'
      ? { allowed: true, by: 'grant' }
      : { allowed: false, missing: permission, isDenied: true }
  const general = findRule(policy, undefined, permission)
  if (general ? general.effect === 'grant' : configured.includes(permission)) return { allowed: true, by: 'default' }
  if (permission === 'agent.rename' && ownsEveryGroupOf(policy, caller, target)) return { allowed: true, by: 'owner' }
  return { allowed: false, missing: permission, isDenied: false }
}

/** Owning only some would give a small group's owner power over another team's member. */
function ownsEveryGroupOf({ groups }: Policy, caller: SessionKey, target: SessionKey): boolean {
  const theirs = groups.filter(({ members }) => members.some((member) => isSameSession(member, target)))
  const isOwned = ({ members }: Group): boolean =>
    members.some((member) => member.isOwner && isSameSession(member, caller))
  return theirs.length > 0 && theirs.every(isOwned)
}

export function findRule({ rules }: Policy, session: SessionKey | undefined, permission: string): Rule | undefined {
  return rules.find(
    (rule) =>
      rule.permission === permission &&
      (rule.session && session ? isSameSession(rule.session, session) : rule.session === session),
  )
}

/** Sets the rule on a permission, or with no effect takes it away. */
export function setRule(
  policy: Policy,
  session: SessionKey | undefined,
  permission: Permission,
  effect: Rule['effect'] | undefined,
): Policy {
  const earlier = findRule(policy, session, permission)
  const rules = policy.rules.filter((rule) => rule !== earlier)
  const key = session && { host: session.host, id: session.id }
  return { ...policy, rules: effect ? [...rules, { session: key, permission, effect }] : rules }
}

/** Adds the member, or changes whether it is an owner. */
export function putMember(group: Group, { host, id }: SessionKey, isOwner: boolean): Group {
  return { ...group, members: [...dropMember(group, { host, id }).members, { host, id, isOwner }] }
}

export function dropMember(group: Group, session: SessionKey): Group {
  return { ...group, members: group.members.filter((member) => !isSameSession(member, session)) }
}
