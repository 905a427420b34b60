import { type Format, readDocument, updateDocument } from '../base/document.js'
import { isObject, type JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { parseConfig } from '../config/file.js'
import { isPermission, readDefaultPermissions } from '../config/permissions.js'
import { hasStrings } from '../sessions/record.js'
import type { Policy } from './policy.js'

const EMPTY: Policy = { rules: [], groups: [] }

const POLICY_FORMAT: Format<Policy> = {
  what: 'list of permissions and groups',
  version: 1,
  fits: (value): value is JsonObject & Policy => isListOf(value.rules, isRule) && isListOf(value.groups, isGroup),
}

export async function readPolicyFile({ disk, paths }: Machine): Promise<Policy> {
  return (await readDocument(disk, paths.permissions, POLICY_FORMAT)) ?? EMPTY
}

/** `change` may run several times, and may throw to leave the file alone. */
export function changePolicy({ disk, paths }: Machine, change: (policy: Policy) => Policy): Promise<void> {
  return updateDocument(disk, paths.permissions, POLICY_FORMAT, (policy) => ({
    content: change(policy ?? EMPTY),
    result: undefined,
  }))
}

/** `agent.default_permissions` in the first of these configs that exists. */
export async function readConfiguredPermissions({ disk }: Machine, configs: readonly string[]): Promise<string[]> {
  for (const path of configs) {
    const text = await disk.read(path)
    if (text !== undefined) return readDefaultPermissions(parseConfig({ path, text }), `The config ${path}`)
  }
  return []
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

function isListOf(list: unknown, fits: (item: JsonObject) => boolean): boolean {
  return Array.isArray(list) && list.every((item) => isObject(item) && fits(item))
}
