import { MAX_NESTING } from '../core/base/json.js'

/** JSON, YAML or TOML as it is written: with offsets into the text, and with every key that a map repeats. */
export type Tree = MapTree | ListTree | ScalarTree

export interface MapTree {
  type: 'map'
  offset: number
  fields: Field[]
}

export interface ListTree {
  type: 'list'
  offset: number
  items: Tree[]
}

export interface ScalarTree {
  type: 'scalar'
  offset: number
  /** Null for a null. */
  text: string | null
  isString: boolean
}

export interface Field {
  key: string
  offset: number
  value: Tree
}

/** The message is a clause to follow `file:line`. */
export class TreeError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message)
  }
}

/** The text may be valid, but is more than we read. */
export class LimitError extends TreeError {}

export function checkDepth(depth: number, offset: number): void {
  if (depth > MAX_NESTING) throw new LimitError(`nests deeper than ${MAX_NESTING} levels`, offset)
}

export function toScalarTree(value: unknown, offset: number): ScalarTree {
  return { type: 'scalar', offset, text: value === null ? null : String(value), isString: typeof value === 'string' }
}

export function listFields(tree: Tree | undefined, key: string): Field[] {
  return tree?.type === 'map' ? tree.fields.filter((field) => field.key === key) : []
}

/** Of a repeated key the last counts, as it does for parsers that allow one. */
export function findField(tree: Tree | undefined, key: string): Field | undefined {
  return listFields(tree, key).at(-1)
}

export function findText(tree: Tree | undefined, key: string): string | undefined {
  const value = findField(tree, key)?.value
  return value?.type === 'scalar' ? (value.text ?? undefined) : undefined
}

/** A field's string. Unlike `findText`, it takes no number or boolean. */
export function findString(tree: Tree | undefined, key: string): string | undefined {
  const value = findField(tree, key)?.value
  return value?.type === 'scalar' && value.isString ? (value.text ?? undefined) : undefined
}

export function findRepeatedKeys(tree: Tree): Set<string> {
  const seen = new Set<string>()
  const repeated = new Set<string>()
  for (const { key } of tree.type === 'map' ? tree.fields : []) (seen.has(key) ? repeated : seen).add(key)
  return repeated
}
