import { parseConfig } from '../config/file.js'
import { readDefaultPermissions } from '../config/permissions.js'
import { hasStrings } from '../directory/record.js'
import { type Format, readDocument, updateDocument } from '../io/document.js'
import type { JsonObject } from '../io/json.js'
import type { Machine } from '../io/machine.js'
import type { Policy } from './policy.js'

const EMPTY: Policy = { rules: [], groups: [] }

const isKey = (value: unknown): boolean => hasStrings(value, ['host', 'id'])

const POLICY_FORMAT: Format<Policy> = {
  what: 'list of permissions and groups',
  version: 1,
  fits: (value): value is JsonObject & Policy =>
    Array.isArray(value.rules) &&
    value.rules.every(
      (rule) => hasStrings(rule, ['permission', 'effect']) && (rule.session === undefined || isKey(rule.session)),
    ) &&
    Array.isArray(value.groups) &&
    value.groups.every(
      (group) => hasStrings(group, ['name']) && Array.isArray(group.members) && group.members.every(isKey),
    ),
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
