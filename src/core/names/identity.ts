import { toOneLine } from '../base/text.js'
import { GEN_SEP, NAME_PATTERN } from './spelling.js'

/** Ends the first line of every identity text, the original's too, and so marks a prompt as already named. */
export const SIGNATURE = 'parallel agents in this run.'

export const TASK_MARKER = '--- YOUR TASK ---'

export function introduce(nickname: string, theme: string): string {
  return `You are **${nickname}** (${theme.toLowerCase()}), one of the ${SIGNATURE}`
}

export function askForTag(nickname: string): string {
  return `Start your final report with the line [${nickname}].`
}

export function mentionNamesake(bio: string): string {
  return `Your namesake: ${bio}`
}

/** Tells an agent who it is. With `taskFollows`, the task can be appended as it stands. */
export function personaPreamble(nickname: string, theme: string, bio?: string | null, taskFollows = true): string {
  const identity = `${introduce(nickname, theme)}\n${askForTag(nickname)}`
  const namesake = bio ? `\n${mentionNamesake(bio)}` : ''
  return taskFollows ? `${identity}\n${namesake}\n${TASK_MARKER}\n` : identity + namesake
}

/** `🧭 Hudson · map the auth module` */
export function formatLabel(emoji: string, handle: string, task: string): string {
  return [`${emoji} ${handle}`.trim(), toOneLine(task)].filter(Boolean).join(' · ')
}

const LONE_TAG = new RegExp(`^\\[(?!(?:true|false|null)\\])${NAME_PATTERN}(?:${GEN_SEP}\\d+)?\\]$`)

/** Puts `[nickname]` on a report's first line, in place of another name's tag if it has one. */
export function attribute(nickname: string, report: string | null | undefined): string {
  const tag = `[${nickname}]`
  const text = report ?? ''
  const firstLine = /\S(?:.*\S)?/.exec(text)?.[0]
  if (firstLine === undefined) return tag
  if (firstLine === tag) return text
  return LONE_TAG.test(firstLine) ? text.replace(firstLine, () => tag) : `${tag}\n${text}`
}
