export const MAX_AGENT_FILE_BYTES = 1024 * 1024

const FRONT_MATTER = /^\ufeff?---[\s\S]*?[\r\n]---/
const NAME_FIELD = /(?<![\w-])name["']?[ \t]*:[\s"'>|-]*([^\r\n"#,}]+)/g

/**
 * The names that a Markdown agent file may declare, so that no nickname is drawn that is one of them. It also takes a
 * nested `name`, and leaves a closing quote on: one name too many costs nothing, and names are compared by their letters.
 */
export function guessAgentNames(text: string): string[] {
  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? ''
  return [...frontMatter.matchAll(NAME_FIELD)].map(([, name = '']) => name.trim())
}
