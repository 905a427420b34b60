import type { Node } from 'jsonc-parser'
import { quote } from '../core/base/text.js'
import { LEFT_AS_IT_IS, type SettingsFile } from './settings.js'
import { describePosition, readTree } from './splice.js'

/** `hooks.<event>[group].hooks[position]`. */
export interface HookPosition {
  event: string
  group: number
  position: number
}

/** The syntax nodes on the way to a hook. Those after `list` exist only where the place does. */
export function findNodes(
  text: string,
  file: SettingsFile,
  place: HookPosition,
): Record<'hooks' | 'list' | 'group' | 'hook', Node> {
  const hooks = findMember(text, file, readTree(text), 'hooks', 'object') as Node
  const list = findMember(text, file, hooks, place.event, 'array') as Node
  const group = list.children?.[place.group] as Node
  const hook = findMember(text, file, group, 'hooks', 'array')?.children?.[place.position] as Node
  return { hooks, list, group, hook }
}

/** Refuses a key that is there twice, or whose value is of another type. */
export function findMember(
  text: string,
  { path }: SettingsFile,
  parent: Node | undefined,
  key: string,
  type: 'object' | 'array',
): Node | undefined {
  const refuse = (node: Node, cause: string): Error =>
    new Error(`${path}: ${quote(key)} at ${describePosition(text, node)} ${cause}. ${LEFT_AS_IT_IS}`)
  const [member, repeat] = parent?.children?.filter(({ children }) => children?.[0]?.value === key) ?? []
  if (repeat) throw refuse(repeat, 'is there a second time, which hides the first')
  const value = member?.children?.[1]
  if (member && value?.type !== type) throw refuse(member, `must be ${type === 'array' ? 'a list' : 'an object'}`)
  return value
}
