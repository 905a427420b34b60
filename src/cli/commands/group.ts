import type { Command } from 'commander'
import { suggest } from '../../core/base/suggest.js'
import { quote } from '../../core/base/text.js'
import { dropMember, type Group, type Policy, putMember } from '../../core/rename/policy.js'
import { changePolicy, readPolicyFile } from '../../core/rename/policy-file.js'
import { includeUnrecorded, Refusal, selectSession } from '../../core/rename/refusal.js'
import { isValidTitle, TITLE_RULE } from '../../core/rename/title.js'
import { readDirectory, type Session } from '../../core/sessions/listing.js'
import { isSameSession } from '../../core/sessions/record.js'
import { describeSession } from '../../core/sessions/select.js'
import { collect, defineCommand } from '../define.js'
import { changeAsHuman } from '../human.js'
import { printJson, printLines } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openWorld } from '../world.js'
import { withTitle } from './permissions.js'

export function addGroup(program: Command): void {
  const group = defineCommand(program, 'group', "group sessions, so that an owner may rename the group's members", [
    'group create billing --owner "team lead" --member 3f2a9c1d',
    'group ls',
  ])
  defineCommand(group, 'create <group>', 'make a group', ['group create billing --owner "team lead"'])
    .option('--owner <session>', 'add an owner (repeatable)', collect)
    .option('--member <session>', 'add a member (repeatable)', collect)
    .action(create)
  defineCommand(group, 'add <group> <session...>', 'add members, or make them owners', [
    'group add billing 3f2a9c1d --owner',
  ])
    .option('--owner', 'as owners')
    .action(add)
  defineCommand(group, 'remove <group> [session...]', 'remove members, or with none the group', [
    'group remove billing 3f2a9c1d',
  ])
    .option('--owner', 'take away only their ownership')
    .action(remove)
  defineCommand(group, 'ls [group]', 'list groups with their members', ['group ls', 'group ls billing --json'])
    .option('--json', 'print JSON')
    .action((name: string | undefined, options: { json?: boolean }) =>
      reportRefusal(options, () => list(name, options)),
    )
}

function create(name: string, { owner = [], member = [] }: { owner?: string[]; member?: string[] }): Promise<void> {
  return changeAsHuman('group create', async (machine, sessions) => {
    if (!isValidTitle(name)) throw new Refusal('usage', `${quote(name)} cannot name a group. Use ${TITLE_RULE}.`)
    const [members, owners] = [selectAll(sessions, member), selectAll(sessions, owner)]
    const created = putAll(putAll({ name, members: [] }, members, false), owners, true)
    await changePolicy(machine, (policy) => {
      if (policy.groups.some((other) => other.name === name))
        throw new Refusal('usage', `There is a group ${quote(name)} already.`)
      return { ...policy, groups: [...policy.groups, created] }
    })
    return `Created the group ${quote(name)}${owners.length > 0 ? `, owned by ${describeAll(owners)}` : ''}.`
  })
}

function add(name: string, selectors: string[], { owner = false }: { owner?: boolean }): Promise<void> {
  return changeAsHuman('group add', async (machine, sessions) => {
    const added = selectAll(sessions, selectors)
    await changePolicy(machine, (policy) =>
      changeGroup(policy, name, (group) =>
        putAll(group, owner ? added : added.filter((session) => !isIn(group, session)), owner),
      ),
    )
    return `Added ${describeAll(added)} to ${quote(name)} ${owner ? 'as owner.' : 'as member. An owner stays one.'}`
  })
}

function remove(name: string, selectors: string[], { owner }: { owner?: boolean }): Promise<void> {
  return changeAsHuman('group remove', async (machine, sessions) => {
    if (owner && selectors.length === 0) throw new Refusal('usage', 'Say whose ownership to take away.')
    const { members } = findGroup(await readPolicyFile(machine), name)
    const candidates = includeUnrecorded(sessions, members).filter(({ id }) =>
      members.some((member) => member.id === id),
    )
    const removed = selectAll(candidates, selectors)
    const change = (group: Group): Group | undefined => {
      if (removed.length === 0) return undefined
      return owner ? putAll(group, removed, false) : removed.reduce(dropMember, group)
    }
    await changePolicy(machine, (policy) => changeGroup(policy, name, change))
    if (removed.length === 0) return `Removed the group ${quote(name)}.`
    return `Removed ${describeAll(removed)} from ${owner ? 'the owners of ' : ''}${quote(name)}.`
  })
}

async function list(name: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const machine = openWorld()
  const [{ sessions }, policy] = await Promise.all([readDirectory(machine), readPolicyFile(machine)])
  const groups = (name === undefined ? policy.groups : [findGroup(policy, name)]).map((group) => ({
    name: group.name,
    members: group.members.map((member) => ({ ...withTitle(sessions, member), owner: member.isOwner })),
  }))
  const lines = groups.flatMap((group) => [
    group.name,
    ...group.members.map((member) => `  ${member.owner ? 'owner ' : 'member'}  ${describeSession(member)}`),
  ])
  if (json) printJson({ groups }, 2)
  else printLines(lines.length > 0 ? lines : ['There are no groups.'])
}

function findGroup({ groups }: Policy, name: string): Group {
  const group = groups.find((other) => other.name === name)
  if (group) return group
  throw new Refusal(
    'not_found',
    `There is no group ${quote(name)}.${suggest(
      name,
      groups.map((other) => other.name),
    )}`,
  )
}

function changeGroup(policy: Policy, name: string, change: (group: Group) => Group | undefined): Policy {
  const group = findGroup(policy, name)
  return { ...policy, groups: policy.groups.flatMap((other) => (other === group ? (change(group) ?? []) : other)) }
}

function putAll(group: Group, sessions: readonly Session[], isOwner: boolean): Group {
  return sessions.reduce((changed, session) => putMember(changed, session, isOwner), group)
}

function isIn({ members }: Group, session: Session): boolean {
  return members.some((member) => isSameSession(member, session))
}

function selectAll(sessions: readonly Session[], selectors: readonly string[]): Session[] {
  return selectors.map((selector) => selectSession(sessions, selector))
}

function describeAll(sessions: readonly Session[]): string {
  return sessions.map((session) => `the ${describeSession(session)}`).join(' and ')
}
