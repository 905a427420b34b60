import { join } from 'node:path'
import { Claude, type ClaudeOptions, type HeadlessOutcome } from '../../rig/claude.js'
import { useSandbox } from '../../rig/use.js'

export const FOREGROUND = { run_in_background: false }

export function useClaude(options: ClaudeOptions) {
  return Claude.prepare(useSandbox(), options)
}

/** The label of each agent that the host started, by the part that it plays. */
export function labelsOf({ events }: HeadlessOutcome): Record<string, string> {
  const started = events.filter(({ subtype }) => subtype === 'task_started')
  return Object.fromEntries(
    started.map((event) => [String(event.tool_use_id).replace('toolu_', ''), String(event.description)]),
  )
}

export function noticesOf({ stdout }: HeadlessOutcome): string[] {
  const lines = stdout.split('\n').filter((line) => line.includes('"ui_log"'))
  return lines.map((line) => JSON.parse(line).text)
}

/** A second plugin, made of one mod. Gives the arguments that load it. */
export function writeOtherMod({ box }: Claude, source: string): string[] {
  const folder = join(box.dir, 'other')
  box.write(join(folder, '.claude-plugin/plugin.json'), { name: 'other' })
  box.write(join(folder, 'hooks/hooks.json'), { modules: ['./mod.ts'] })
  box.write(join(folder, 'hooks/mod.ts'), `export function register(on) { ${source} }`)
  return ['--plugin-dir', folder]
}

/** A config that routes every default task of `dispatch` to this pool. */
export function poolConfig(names: string[], more: object = {}) {
  return { categories: { small: { names, emoji: '🌊', theme: 'Rivers', keywords: ['task'] } }, ...more }
}
