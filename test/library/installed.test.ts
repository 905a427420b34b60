import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { MAX_AGENT_FILE_BYTES } from '../../src/core/names/agent-file.js'
import { installedAgentNames } from '../../src/library/installed.js'
import { skipOnWindows, useSandbox } from '../rig/use.js'

const agent = (name) => `---\nname: ${name}\n---\n`

test('finds names in folders below, behind links and beside bytes that are not UTF-8', () => {
  const box = useSandbox()
  box.write('agents/a.md', Buffer.from(`${agent('a')}café`, 'latin1'))
  box.write('agents/deep/er/b.md', agent('b'))
  box.write('agents/c.txt', agent('c'))
  box.write('elsewhere/d.md', agent('d'))
  skipOnWindows('symbolic links')
  fs.symlinkSync('../elsewhere', box.path('agents/link'))
  expect(installedAgentNames([box.path('agents')])).toEqual(new Set(['a', 'b', 'd']))
})

test('passes over pipes, loops, broken links, huge files and what is no folder', () => {
  const box = useSandbox()
  const file = box.write('agents/z.md', agent('z'))
  box.write('agents/huge.md', agent('huge') + 'x'.repeat(MAX_AGENT_FILE_BYTES))
  skipOnWindows('a FIFO')
  execFileSync('mkfifo', [box.path('agents/pipe.md')])
  fs.symlinkSync('.', box.path('agents/again'))
  fs.symlinkSync('self.md', box.path('agents/self.md'))
  fs.symlinkSync('gone', box.path('agents/broken.md'))
  expect(installedAgentNames([box.path('missing'), file, `${file}/x`, box.path('agents')])).toEqual(new Set(['z']))
})

test("--avoid-installed skips the repository's and the user's agents, from a folder inside it", async () => {
  const box = useSandbox()
  const draw = async (...flags) => {
    const options = { cwd: box.path('src'), env: { CLAUDE_CONFIG_DIR: box.path('../claude') } }
    const { stdout } = await box.cli(['allocate', '--category', 'explore', '--count', '3', ...flags], options)
    return stdout.trim().split('\n')
  }
  box.write('.git/HEAD', '')
  box.write('src/index.ts', '')
  const [first, second, third] = await draw()
  box.write('.claude/agents/team/a.md', `\ufeff---\r\ndescription: Use when: x\r\nname: "${first}"\r\n---\r\n`)
  box.write('../claude/agents/b.md', agent(second))
  expect((await draw('--avoid-installed'))[0]).toBe(third)
})
