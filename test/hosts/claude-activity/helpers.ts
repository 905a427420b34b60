import type { ClaudeOptions } from '../../rig/claude.js'
import { installHooks } from '../../rig/install-hooks.js'
import { useClaude } from '../claude-plugin/helpers.js'

export const ROUTES = [
  ['the plugin', true],
  ['command hooks', false],
] as const

export const bash = (command: string, more = {}) => ({ name: 'Bash', input: { command, ...more } })
export const write = (file_path: string, content: string) => ({ name: 'Write', input: { file_path, content } })
export const edit = (file_path: string, old_string: string, new_string: string) => [
  { name: 'Read', input: { file_path } },
  { name: 'Edit', input: { file_path, old_string, new_string } },
]
export const after = (gate, reply) => () => gate.opened.then(() => reply)

/** Claude Code in a repository that has these files, and ways to ask the CLI about its agents. */
export async function useRoute(plugin: boolean, options: ClaudeOptions, files: Record<string, string> = {}) {
  const claude = await useClaude({ plugin, ...options, env: { CLAUDE_CODE_FORK_SUBAGENT: '0', ...options.env } })
  const { box } = claude
  for (const [path, text] of Object.entries(files)) box.write(path, text)
  const commit = 'git -c user.name=t -c user.email=t@example.invalid commit -q --allow-empty -m first'
  await box.run('sh', ['-c', `git init -q -b main && git add -A && ${commit}`])
  if (!plugin) await installHooks(box, 'claude')
  const json = async (...args: string[]) => JSON.parse((await box.cli([...args, '--json'])).stdout)
  return {
    claude,
    box,
    json,
    who: async (part: string) => (await json('who', claude.toldName(part), '--report')).agents[0],
    editorsOf: async (path: string) => (await json('who', path)).agents.map(({ name }) => name),
  }
}
