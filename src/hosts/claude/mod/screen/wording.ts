import { toOneLine } from '../../../../core/base/text.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'

/** `🧭 Hudson` */
export function showName({ emoji = '', name }: Pick<AgentRecord, 'emoji' | 'name'>): string {
  return toOneLine(`${emoji} ${name}`)
}

/** `🧭 Hudson · map the auth module` */
export function showNameAndTask(agent: AgentRecord): string {
  return joinParts([showName(agent), toOneLine(agent.task)])
}

export function joinParts(parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}

/** `Hudson, Cook and Cabot` */
export function listWords(words: readonly string[]): string {
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(' and ')
}

const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\ufe0f/gu

/** The columns that a text takes, near enough to line up a table. A mod can import no package that knows exactly. */
export function measure(text: string): number {
  return [...text.replace(WIDE, (wide) => (wide === '\ufe0f' ? ' ' : '  ')).replace(/\p{M}/gu, '')].length
}
