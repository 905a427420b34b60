import { toOneLine } from '../../../../core/base/text.js'
import type { Screen } from '../../../../core/commands/context.js'
import type { Status } from '../../../../core/commands/status.js'
import { nameAgent } from '../../../../core/commands/wording.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'

/** `🧭 Hudson · map the auth module` */
export function showNameAndTask(agent: AgentRecord): string {
  return joinParts([nameAgent(agent), toOneLine(agent.task)])
}

export function joinParts(parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}

/** In the colours of the host's theme. Only what needs a look has one. */
export function styleStatus({ colour }: Status): object {
  if (colour === 'red') return { color: 'error', bold: true }
  return colour === 'yellow' ? { color: 'warning' } : { dimColor: true }
}

/** For the commands' text, which the host shows without colours. */
export function makeScreen(columns: number): Screen {
  return { measure, paint: (_colour, text) => text, columns }
}

const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\ufe0f/gu

/** The columns that a text takes, near enough to line up a table. A mod can import no package that knows exactly. */
export function measure(text: string): number {
  return [...text.replace(WIDE, (wide) => (wide === '\ufe0f' ? ' ' : '  ')).replace(/\p{M}/gu, '')].length
}
