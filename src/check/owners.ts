import { basename, dirname, resolve, sep } from 'node:path'
import { type Findings, passOver } from './findings.js'
import type { Layout } from './layout.js'
import { type GivenFile, isNamed } from './loose.js'
import { isInside, type PluginGroup } from './plugins.js'

const SKILL_FILE = 'SKILL.md'
const SKILL_REASON = 'part of a skill'

/** Where hosts and plugins keep Markdown that has a `name` but is no agent. */
const OTHER_COMPONENTS = /^(?:commands?|skills?|output-styles|rules|prompts|ISSUE_TEMPLATE)[\\/]/

/**
 * Skills, plugins and hosts' folders own the Markdown in them: what they do not load as an agent is a command, a
 * reference or a spare copy, whatever `name` it has.
 */
export class Owners {
  /** By folder, why a file in it is passed over. */
  private readonly reasons = new Map<string, string>()
  private readonly hostFolderNames = new Map<string, string>()

  constructor(layouts: readonly Layout[], groups: readonly PluginGroup[], files: readonly GivenFile[]) {
    for (const { path } of files) {
      if (basename(path) === SKILL_FILE) this.reasons.set(resolve(dirname(path)), SKILL_REASON)
    }
    for (const { plugins } of groups) {
      for (const { name, folder } of plugins) {
        if (name !== undefined) this.reasons.set(resolve(folder), 'in a plugin, but not one of its agents')
      }
    }
    for (const { folders, title } of layouts) {
      for (const name of folders) this.hostFolderNames.set(name, `not an agent of ${title}`)
    }
  }

  /** Why a Markdown file is passed over, if it is. To point inside an owner is to ask for what is there. */
  passOver(file: GivenFile): Findings | undefined {
    const { path, given } = file
    if (basename(path) === SKILL_FILE) return passOver(path, SKILL_REASON)
    const whole = resolve(path)
    for (let folder = dirname(whole); folder !== dirname(folder); folder = dirname(folder)) {
      const reason = this.reasons.get(folder) ?? this.hostFolderNames.get(basename(folder))
      if (reason === undefined) continue
      const inner = whole.slice(folder.length + 1)
      const isAskedFor = isNamed(file) || isInside(given, folder)
      const isSkillsAgent = reason === SKILL_REASON && inner.startsWith(`agents${sep}`)
      const isRead = (isAskedFor || isSkillsAgent) && !OTHER_COMPONENTS.test(inner)
      return isRead ? undefined : passOver(path, reason)
    }
    return undefined
  }
}
