import { own } from '../core/base/json.js'
import { nodeDisk } from '../node/disk.js'
import { parseJsonTrees } from './json.js'
import { Places, toPrintablePath } from './places.js'
import { parseTomlTrees } from './toml.js'
import { type Tree, TreeError } from './tree.js'
import { parseYamlTrees } from './yaml.js'

const PARSERS: Readonly<Record<string, (text: string) => Tree[]>> = {
  '.json': parseJsonTrees,
  '.jsonc': parseJsonTrees,
  '.yaml': parseYamlTrees,
  '.yml': parseYamlTrees,
  '.toml': parseTomlTrees,
  '.kilocodemodes': parseYamlTrees,
}

/** A JSON, YAML or TOML file. */
export interface DataFile {
  path: string
  /** One for each document: YAML may hold several, and an empty file holds none. */
  roots: Tree[]
  places: Places
}

export function readDataFile(path: string): DataFile {
  return parseDataFile(path, nodeDisk.read(path) ?? '')
}

export function isDataFile(path: string): boolean {
  return Object.hasOwn(PARSERS, toEnding(path))
}

export function isToml(path: string): boolean {
  return /\.toml$/i.test(path)
}

/** A path from its last dot on. Unlike an extension, that may be a file's whole name. */
function toEnding(path: string): string {
  return path.slice(path.lastIndexOf('.')).toLowerCase()
}

/**
 * Parses a text by its file's ending. Throws a sentence with `file:line` for a text that is not what its extension
 * says.
 */
export function parseDataFile(path: string, source: string): DataFile {
  const parse = own(PARSERS, toEnding(path))
  if (!parse)
    throw new Error(`${toPrintablePath(path)} must end in .json, .jsonc, .yaml, .yml or .toml to tell its format.`)
  const text = source.replace(/\r\n?/g, '\n')
  const places = new Places(path, text)
  try {
    return { path, roots: parse(text), places }
  } catch (error) {
    throw error instanceof TreeError ? new SyntaxError(`${places.at(error.offset)} ${error.message}.`) : error
  }
}
