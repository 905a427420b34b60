export const MAX_AGENT_FILE_BYTES = 1024 * 1024

export interface DeclaredName {
  name: string
  /** Counted from 1. */
  line: number
}

/** The `name` in a Markdown agent file's front matter, even where the YAML around it is invalid. */
export function readAgentName(text: string): DeclaredName | undefined {
  const lines = /^---[ \t]*\r?\n([\s\S]*?)^---/m.exec(text)?.[1]?.split(/\r?\n/) ?? []
  const index = lines.findIndex((line) => line.startsWith('name:'))
  const name = lines[index]
    ?.slice('name:'.length)
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
  return name && text.startsWith('---') ? { name, line: index + 2 } : undefined
}
