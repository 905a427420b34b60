import { findRepeatedKeys, type Tree, TreeError } from './tree.js'
import { parseYamlTrees } from './yaml.js'

/** How one host finds and parses the YAML at the top of a Markdown file. */
export interface HeaderSyntax {
  /** Captures the YAML, in a text with no BOM and no CRLF. */
  fence: RegExp
  /** The host's second try at YAML that does not parse. */
  repair?(yaml: string): string
  /** Of a repeated key the last counts, where other hosts take the YAML for invalid. */
  allowsRepeatedKeys?: boolean
}

export interface Header {
  /** Absent where the file has no front matter that the host can read. */
  root?: Tree
  /** Why the YAML does not parse: a clause to follow `file:line`. */
  fault?: string
  /** The host's repair changed the YAML, and it still does not parse. */
  isBeyondRepair?: boolean
  /** The line of the file for an offset in `root`. */
  findLine(offset: number): number
}

export function parseHeader(text: string, syntax: HeaderSyntax): Header {
  const yaml = syntax.fence.exec(text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n'))?.[1] ?? ''
  const header = parseYaml(yaml, syntax)
  const repairedYaml = header.fault === undefined ? yaml : (syntax.repair?.(yaml) ?? yaml)
  if (repairedYaml === yaml) return header
  const repaired = parseYaml(repairedYaml, syntax)
  return repaired.fault === undefined ? repaired : { ...header, isBeyondRepair: true }
}

function parseYaml(yaml: string, { allowsRepeatedKeys }: HeaderSyntax): Header {
  // The YAML starts on the file's second line.
  const findLine = (offset: number): number => yaml.trimEnd().slice(0, offset).split('\n').length + 1
  try {
    const [root, second] = parseYamlTrees(yaml)
    if (second) return { fault: 'has front matter that goes on after "..."', findLine }
    const isAmbiguous = root && !allowsRepeatedKeys && findRepeatedKeys(root).size > 0
    return isAmbiguous ? { fault: 'repeats a key in its front matter', findLine } : { root, findLine }
  } catch (error) {
    if (!(error instanceof TreeError)) throw error
    return { fault: `has front matter whose line ${findLine(error.offset)} ${error.message}`, findLine }
  }
}
