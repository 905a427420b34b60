import { type Disk, isEmptied } from '../base/disk.js'
import { type Format, parseDocument, readDocument, updateDocument } from '../base/document.js'
import { hasStrings, isListOf, type JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { spellCommand } from '../base/remedy.js'
import { readDefaultPermissions } from '../config/doubts.js'
import { parseConfig, readFirstConfig } from '../config/file.js'
import { isPermission } from '../config/permissions.js'
import type { Policy } from './policy.js'

const EMPTY: Policy = { rules: [], groups: [] }

const POLICY_FORMAT: Format<Policy> = {
  what: 'list of permissions and groups',
  version: 1,
  fits: (value): value is JsonObject & Policy => isListOf(value.rules, isRule) && isListOf(value.groups, isGroup),
}

/** A file that was emptied may have held a deny, so it is not taken for one without rules. */
export async function readPolicyFile(machine: Machine): Promise<Policy> {
  const { disk, paths } = machine
  try {
    return (await readDocument(disk, paths.permissions, POLICY_FORMAT)) ?? EMPTY
  } catch (error) {
    if (!isEmptied(await disk.read(paths.permissions))) throw error
    const remedy = `Set them again, as with \`${spellCommand(machine, 'permissions grant')}\`, or delete the file.`
    throw new Error(`${paths.permissions} has been emptied, so its grants, denies and groups are lost. ${remedy}`)
  }
}

/** What a change starts from: an emptied file is begun anew. */
export async function readPolicyToChange({ disk, paths }: Machine): Promise<Policy> {
  return parseDocument(await readUnlessEmptied(disk, paths.permissions), paths.permissions, POLICY_FORMAT) ?? EMPTY
}

/** `change` may run several times, and may throw to leave the file alone. */
export function changePolicy({ disk, paths }: Machine, change: (policy: Policy) => Policy): Promise<void> {
  const options = { isDurable: true, read: (path: string) => readUnlessEmptied(disk, path) }
  const changeStored = (policy = EMPTY): { content: Policy; result: undefined } => ({
    content: change(policy),
    result: undefined,
  })
  return updateDocument(disk, paths.permissions, POLICY_FORMAT, changeStored, options)
}

/** `agent.default_permissions` in the first of these configs that exists. */
export async function readConfiguredPermissions({ disk }: Machine, configs: readonly string[]): Promise<string[]> {
  const file = await readFirstConfig(disk, configs)
  return file ? readDefaultPermissions(parseConfig(file), `The config ${file.path}`) : []
}

async function readUnlessEmptied(disk: Disk, path: string): Promise<string | undefined> {
  const text = await disk.read(path)
  return isEmptied(text) ? undefined : text
}

function isRule({ session, permission, effect }: JsonObject): boolean {
  return (
    isPermission(permission) && (effect === 'grant' || effect === 'deny') && (session === undefined || isKey(session))
  )
}

function isGroup({ name, members }: JsonObject): boolean {
  return typeof name === 'string' && isListOf(members, (member) => isKey(member) && typeof member.isOwner === 'boolean')
}

function isKey(value: unknown): boolean {
  return hasStrings(value, ['host', 'id'])
}
