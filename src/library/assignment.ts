import { own } from '../core/base/json.js'
import { cutToCodePoints, toOneLine } from '../core/base/text.js'
import { personaPreamble } from '../core/names/identity.js'
import { THEMES } from '../core/themes/index.js'
import type { Theme } from '../core/themes/theme.js'
import type { Registry } from './registry.js'

/** The input of one call of Claude Code's Agent tool. */
export interface AgentKwargs {
  subagent_type: string
  description: string
  prompt: string
}

export interface Assignment extends AgentKwargs {
  nickname: string
  category: string
  theme: string
  emoji: string
  bio: string
  /** Not enumerable, so an assignment still serialises as plain data. */
  agentKwargs(): AgentKwargs
}

export interface BuildOpts {
  subagentType?: string | null
  /** Tell the agent about its namesake. */
  withBio?: boolean | null
}

const BUILT_IN_TYPES = ['general-purpose', 'Explore', 'Plan']
const MAX_TASK_IN_LABEL = 44

export function buildAssignment(
  task: string,
  nickname: string,
  category: string,
  registry: Registry,
  options: BuildOpts = {},
): Assignment {
  const [theme, emoji, bio] = [registry.theme(category), registry.emoji(category), registry.bio(category, nickname)]
  const fields = {
    nickname,
    category,
    theme,
    emoji,
    subagent_type: chooseType(options.subagentType, registry, category),
    description: `${emoji} ${toOneLine(nickname)}: ${cutToCodePoints(toOneLine(task), MAX_TASK_IN_LABEL)}`.trim(),
    prompt: personaPreamble(nickname, theme, options.withBio ? bio : null) + task,
    bio,
  }
  const agentKwargs = (): AgentKwargs => ({
    subagent_type: fields.subagent_type,
    description: fields.description,
    prompt: fields.prompt,
  })
  return Object.defineProperty(fields, 'agentKwargs', { value: agentKwargs }) as Assignment
}

/** A type that the user named, in the call or their config, else a built-in one. Most bundled roles are neither. */
function chooseType(asked: string | null | undefined, registry: Registry, category: string): string {
  const spec = registry.categories[category]
  const type = asked?.trim() || spec?.subagent_types?.[0]
  const builtIn = BUILT_IN_TYPES.find((name) => name.toLowerCase() === type?.toLowerCase())
  const isBundledRole = !asked?.trim() && own<Theme>(THEMES, spec?.vocabulary ?? '')?.roles.includes(type ?? '')
  return builtIn ?? (type && !isBundledRole ? type : 'general-purpose')
}
