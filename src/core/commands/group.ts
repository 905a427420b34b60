import { suggest } from '../base/suggest.js'
import { quote, toOneLine } from '../base/text.js'
import { dropMember, type Group, type Policy, putMember } from '../rename/policy.js'
import { changePolicy, readPolicyFile } from '../rename/policy-file.js'
import { Refusal } from '../rename/refusal.js'
import { selectSession } from '../rename/selection.js'
import { isValidTitle, TITLE_RULE } from '../rename/title.js'
import { readDirectory } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import type { Session } from '../sessions/record.js'
import { isSameSession } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import type { CommandContext } from './context.js'
import { changeAsHuman, includeUnrecorded, type TitledKey, withTitle } from './human.js'

/** One group of `group ls`, and of its JSON. */
export interface GroupRow {
  name: string
  members: (TitledKey & { owner: boolean })[]
}

/** Sessions are given by their selectors. Each change says what it did. */
export function createGroup(
  context: CommandContext,
  name: string,
  selectors: { owners: readonly string[]; members: readonly string[] },
): Promise<string> {
  const { world } = context
  return changeAsHuman(context, 'group create', async (sessions) => {
    if (!isValidTitle(name)) throw new Refusal('usage', `${quote(name)} cannot name a group. Use ${TITLE_RULE}.`)
    const members = selectAll(world, sessions, selectors.members)
    const owners = selectAll(world, sessions, selectors.owners)
    const withMembers = putAll({ name, members: [] }, members, 'member')
    const created = putAll(withMembers, owners, 'owner')
    await changePolicy(world, (policy) => {
      const isTaken = policy.groups.some((other) => other.name === name)
      if (isTaken) throw new Refusal('usage', `There is a group ${quote(name)} already.`)
      return { ...policy, groups: [...policy.groups, created] }
    })
    return `Created the group ${quote(name)}${owners.length > 0 ? `, owned by ${describeAll(owners)}` : ''}.`
  })
}

export type Rank = 'member' | 'owner'

export function addToGroup(
  context: CommandContext,
  name: string,
  selectors: readonly string[],
  rank: Rank,
): Promise<string> {
  const { world } = context
  return changeAsHuman(context, 'group add', async (sessions) => {
    const added = selectAll(world, sessions, selectors)
    await changeGroup(world, name, (group) => {
      const newcomers = added.filter((session) => !isIn(group, session))
      return putAll(group, rank === 'owner' ? added : newcomers, rank)
    })
    return `Added ${describeAll(added)} to ${quote(name)} as ${rank}.${rank === 'member' ? ' An owner stays one.' : ''}`
  })
}

/** One who loses the rank of owner stays a member. With no selector, the group itself goes. */
export function removeFromGroup(
  context: CommandContext,
  name: string,
  selectors: readonly string[],
  rank: Rank,
): Promise<string> {
  const { world } = context
  return changeAsHuman(context, 'group remove', async (sessions) => {
    if (selectors.length === 0) {
      if (rank === 'owner') throw new Refusal('usage', 'Say whose ownership to take away.')
      await changeGroup(world, name, () => undefined)
      return `Removed the group ${quote(name)}.`
    }
    const before = findGroup(await readPolicyFile(world), name)
    const candidates = includeUnrecorded(sessions, before.members).filter((session) => isIn(before, session))
    const removed = selectAll(world, candidates, selectors)
    await changeGroup(world, name, (group) =>
      rank === 'owner' ? putAll(group, removed, 'member') : removed.reduce(dropMember, group),
    )
    return `Removed ${describeAll(removed)} from ${rank === 'owner' ? 'the owners of ' : ''}${quote(name)}.`
  })
}

export async function listGroups({ world }: CommandContext, name?: string): Promise<GroupRow[]> {
  const [{ sessions }, policy] = await Promise.all([readDirectory(world), readPolicyFile(world)])
  const groups = name === undefined ? policy.groups : [findGroup(policy, name)]
  return groups.map((group) => ({
    name: group.name,
    members: group.members.map((member) => ({ ...withTitle(sessions, member), owner: member.isOwner })),
  }))
}

export function viewGroups(groups: readonly GroupRow[]): string[] {
  if (groups.length === 0) return ['There are no groups.']
  return groups.flatMap(({ name, members }) => [
    toOneLine(name),
    ...members.map((member) => `  ${member.owner ? 'owner ' : 'member'}  ${describeSession(member)}`),
  ])
}

function findGroup({ groups }: Policy, name: string): Group {
  const group = groups.find((other) => other.name === name)
  if (group) return group
  const names = groups.map((other) => other.name)
  throw new Refusal('not_found', `There is no group ${quote(name)}.${suggest(name, names)}`)
}

/** `change` returns nothing to remove the group. */
function changeGroup(world: World, name: string, change: (group: Group) => Group | undefined): Promise<void> {
  return changePolicy(world, (policy) => {
    const group = findGroup(policy, name)
    return { ...policy, groups: policy.groups.flatMap((other) => (other === group ? (change(group) ?? []) : other)) }
  })
}

function putAll(group: Group, sessions: readonly Session[], rank: Rank): Group {
  return sessions.reduce((changed, session) => putMember(changed, session, rank === 'owner'), group)
}

function isIn({ members }: Group, session: Session): boolean {
  return members.some((member) => isSameSession(member, session))
}

function selectAll(world: World, sessions: readonly Session[], selectors: readonly string[]): Session[] {
  return selectors.map((selector) => selectSession(world, sessions, selector))
}

function describeAll(sessions: readonly Session[]): string {
  return sessions.map((session) => `the ${describeSession(session)}`).join(' and ')
}
