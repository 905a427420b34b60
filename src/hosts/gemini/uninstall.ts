import fs from 'node:fs'
import { dirname, join } from 'node:path'
import type { Node } from 'jsonc-parser'
import { messageOf } from '../../core/base/text.js'
import { MARKER } from '../../install/entries.js'
import type { InstallPlan } from '../../install/installer.js'
import { findMember } from '../../install/nodes.js'
import { parseSettings } from '../../install/settings.js'
import { readTree, removeChild } from '../../install/splice.js'
import { readExactText } from '../../install/text-file.js'
import { locateGeminiFolder } from './folders.js'

/** Gemini CLI lists, by project, the command of each project hook that it has run. This takes ours out. */
export function planWithdrawal(settingsFile: string): InstallPlan {
  const file = { path: join(locateGeminiFolder(), 'trusted_hooks.json') }
  const remove = (text: string, project: string): string => {
    const commands = findMember(text, file, readTree(text), project, 'array')
    const ours = commands?.children?.find(({ value }) => String(value).includes(MARKER))
    if (!commands || !ours) return text
    return remove(removeChild(text, commands.children?.length === 1 ? (commands.parent as Node) : ours), project)
  }
  try {
    const before = readExactText(file.path)
    if (!before?.includes(MARKER)) return { edits: [], notes: [] }
    parseSettings(before, file)
    const project = dirname(dirname(settingsFile))
    return {
      edits: [{ ...file, before, after: [project, fs.realpathSync(project)].reduce(remove, before) }],
      notes: [],
    }
  } catch (error) {
    return { edits: [], notes: [`Any record of these hooks stays in ${file.path}: ${messageOf(error)}`] }
  }
}
