import fs from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { parse, stringify } from 'smol-toml'
import { isObject, type JsonObject } from '../../core/base/json.js'
import { listInWords, messageOf } from '../../core/base/text.js'
import { MARKER } from '../../install/entries.js'
import type { InstalledHooks, Obstacles } from '../../install/hook-installer.js'
import { findOnPath } from '../../install/probe.js'
import { withScratchFolder } from '../../install/scratch.js'
import { nodeDisk } from '../../node/disk.js'
import { type HookList, type ListedHook, listHooks, stdioTransport, withAppServer } from './app-server.js'
import { locateCodexHome } from './files.js'

export type HookApproval = 'approved' | 'unapproved' | 'modified' | 'disabled' | 'unloaded'

export const HOOKS_FILE = 'hooks.json'

export const HOW_TO_APPROVE =
  'Start `codex` and trust them under "Hooks need review", or in /hooks. Until then `codex exec` skips them silently.'

const FAULTS: Record<Exclude<HookApproval, 'approved'>, (events: string) => string> = {
  unapproved: (events) => `You have not approved the hooks for ${events}. ${HOW_TO_APPROVE}`,
  modified: (events) => `The hooks for ${events} have changed since you approved them. ${HOW_TO_APPROVE}`,
  disabled: (events) => `The hooks for ${events} are switched off. Switch them on in Codex's /hooks.`,
  unloaded: (events) =>
    `Codex does not load the hooks for ${events}. It needs \`features.hooks\` on and no managed ban on them. A project's hooks also need a folder that you trust, and in a linked worktree a .codex folder.`,
}

/** Asks Codex which of our hooks it would run. Only the user may approve one, and nothing here does. */
export async function findUnapproved(installed: InstalledHooks): Promise<Obstacles> {
  const unknown = (cause: string): Obstacles['details'] => ({
    json: { approval: null },
    lines: [`approved: unknown (${cause})`],
  })
  if (!findOnPath('codex')) return { faults: [], details: unknown('`codex` is not on the PATH') }
  try {
    const events = installed.entries.map(({ event }) => event)
    return describeApprovals(events, await listInScratchHome(installed))
  } catch (error) {
    const fault = `Codex could not say whether the hooks are approved: ${messageOf(error)}`
    return { faults: [fault], details: unknown('Codex could not say') }
  }
}

function describeApprovals(events: readonly string[], { hooks, warnings, errors }: HookList): Obstacles {
  const approvals = events.map((event) => {
    const listed = hooks.find(({ eventName }) => eventName.toLowerCase() === event.toLowerCase())
    return [event, toApproval(listed)] as const
  })
  const having = (wanted: string): string[] => approvals.flatMap(([event, state]) => (state === wanted ? event : []))
  // After its first line an error quotes the file, which may hold keys.
  const causes = [...errors.map(({ message }) => message.split('\n')[0]), ...warnings]
  const faults = Object.entries(FAULTS).flatMap(([state, describe]) => {
    if (having(state).length === 0) return []
    if (state === 'unloaded' && causes.length > 0) return `Codex does not load the hooks: ${causes.join('; ')}`
    return describe(listInWords(having(state)))
  })
  const lines = [`approved: ${having('approved').length} of ${events.length} hooks`]
  return { faults, details: { json: { approval: Object.fromEntries(approvals) }, lines } }
}

function toApproval(hook: ListedHook | undefined): HookApproval {
  if (!hook) return 'unloaded'
  if (!hook.enabled) return 'disabled'
  if (hook.trustStatus === 'untrusted') return 'unapproved'
  return hook.trustStatus === 'modified' ? 'modified' : 'approved'
}

/** An app-server fills its home with databases, so it gets a scratch one, with copies of what decides approval. */
function listInScratchHome({ file: { path }, scope }: InstalledHooks): Promise<HookList> {
  const project = scope.project && !scope.settings ? resolve(scope.project) : undefined
  return withScratchFolder(async (home) => {
    const copy = join(home, HOOKS_FILE)
    if (!project) fs.copyFileSync(path, copy)
    const { hooks, features, projects } = parseCodexConfig(nodeDisk.read(locateConfig()) ?? '')
    const state = isObject(hooks) && isObject(hooks.state) ? hooks.state : {}
    const config = { features, projects, hooks: { state: project ? state : moveApprovals(state, path, copy) } }
    fs.writeFileSync(join(home, 'config.toml'), stringify(config))
    // A project's config can switch off the user's own hooks too.
    const list = await withAppServer(stdioTransport(home), (server) => listHooks(server, project ?? process.cwd()))
    const inspected = fs.realpathSync(project ? path : copy)
    const isInspected = ({ command, sourcePath }: ListedHook): boolean =>
      Boolean(command?.includes(MARKER)) && fs.realpathSync(sourcePath) === inspected
    return {
      ...list,
      hooks: list.hooks.filter(isInspected),
      warnings: list.warnings.map((warning) => warning.replaceAll(copy, path)),
    }
  })
}

/** An approval's key is the path of the hooks file, then the hook's place in it. */
function moveApprovals(state: JsonObject, from: string, to: string): JsonObject {
  const spellings = [from, join(fs.realpathSync(dirname(from)), basename(from))]
  const move = (key: string): string => {
    const path = spellings.find((spelling) => key.startsWith(`${spelling}:`))
    return path ? to + key.slice(path.length) : key
  }
  return Object.fromEntries(Object.entries(state).map(([key, value]) => [move(key), value]))
}

export function locateConfig(): string {
  return join(locateCodexHome(), 'config.toml')
}

export function parseCodexConfig(text: string): JsonObject {
  try {
    return parse(text.replace(/^\ufeff/, ''), { integersAsBigInt: 'asNeeded' })
  } catch (error) {
    // The parser's own message quotes the file, which may hold keys.
    throw new Error(`${locateConfig()} is not valid TOML (line ${(error as { line?: number }).line}).`)
  }
}
