import { expect, test } from 'vitest'
import { formatDiff } from '../../src/install/diff.js'
import { runHookCommand } from '../rig/install-hooks.js'
import { useSandbox } from '../rig/use.js'

test('a diff has three lines of context, keeps tabs and prints no control character', () => {
  expect(formatDiff({ path: 'é.json', before: '1\n2\n3\n4\n5\r\n6', after: '1\n2\n3\n4\n\t\u001b[2J\r\n6' })).toEqual([
    ...['--- é.json', '+++ é.json', '@@ -2,5 +2,5 @@', ' 2', ' 3', ' 4', '-5', '+\t[2J', ' 6'],
    '\\ No newline at end of file',
  ])
})

test('a new file is shown against /dev/null', () => {
  const diff = formatDiff({ path: 'a', before: undefined, after: '{}\n' })
  expect(diff).toEqual(['--- /dev/null', '+++ a', '@@ -0,0 +1,1 @@', '+{}'])
})

test("a dry run for OpenCode shows the plugin's first line, and not the bundle", async () => {
  const box = useSandbox()
  const { stdout } = await runHookCommand(box, 'install', 'opencode', ['--dry-run'])
  expect(stdout.split('\n').slice(2)).toEqual([
    expect.stringMatching(/^\+\/\/ named-subagents-autonamer /),
    expect.stringMatching(/^\+\(and \d+ lines of bundled code\)$/),
    'Dry run: nothing was changed.',
    '',
  ])
})
