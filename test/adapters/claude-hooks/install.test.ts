import fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../rig/sandbox.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'

const START = '{"hook_event_name":"SubagentStart","agent_type":"Explore"}'
const fixture = (name: string) => fs.readFileSync(join(ROOT, 'test/install/fixtures', name), 'utf8')

function useSettings(text?: string) {
  const box = useSandbox()
  const path = join(box.home, '.claude/settings.json')
  if (text !== undefined) box.write(path, text)
  const hook = (...args: string[]) => box.cli(['hook', ...args])
  const status = async (...args: string[]) => JSON.parse((await hook('status', '--json', ...args)).stdout)
  return { box, path, hook, status }
}

describe.each([[[]], [['--name']]])('hook install %j', (flags) => {
  test.each([
    undefined,
    '{}',
    '\ufeff{\r\n\t"n": 12345678901234567890,\r\n\t"hooks": {}\r\n}',
    fixture('settings-before.json'),
    '{"subagentStatusLine":{"type":"command","command":"mine"}}',
  ])('is idempotent, and uninstall gives back %j', async (before) => {
    const { box, path, hook } = useSettings(before)
    expect((await hook('install', ...flags)).stdout).toContain('Installed for Claude Code.')
    const installed = box.read(path)
    expect((await hook('install', ...flags)).stdout).toContain('Already installed')
    expect(box.read(path)).toBe(installed)
    await hook('install', ...(flags.length > 0 ? ['--context-only'] : ['--name']))
    await hook('uninstall')
    expect(box.exists(path) ? box.read(path) : undefined).toBe(before)
  })

  test('starts nothing for a tool that is no dispatch, and uses no package runner', async () => {
    const { box, path, hook } = useSettings()
    await hook('install', ...flags)
    const { hooks } = box.readJson(path)
    const toolEvents = Object.keys(hooks).filter((event) => event.includes('Tool'))
    expect(toolEvents.flatMap((event) => hooks[event].map(({ matcher }) => matcher))).toEqual([
      'Agent|Task',
      'Agent|Task',
    ])
    expect(box.read(path)).not.toMatch(/npx/)
  })
})

test('a symlink and the mode survive', async () => {
  const { box, path, hook } = useSettings()
  const real = box.write('dotfiles/settings.json', '{"a":1}\n')
  fs.chmodSync(real, 0o640)
  fs.mkdirSync(join(path, '..'))
  skipOnWindows('symbolic links')
  fs.symlinkSync(real, path)
  await hook('install')
  expect(box.read(real)).toContain('SubagentStart')
  await hook('uninstall')
  expect([fs.readlinkSync(path), box.read(real), fs.statSync(real).mode & 0o777]).toEqual([real, '{"a":1}\n', 0o640])
})

test.each([
  ['{"permissions":{},}', 'line 1, column 19'],
  ['{ // c \n}', 'line 1, column 3'],
])('%j is refused untouched, with its place', async (text, place) => {
  const { box, path, hook, status } = useSettings(text)
  for (const verb of ['install', 'uninstall']) {
    expect(await hook(verb)).toMatchObject({ code: 1, stderr: expect.stringContaining(place) })
  }
  expect([box.read(path), (await status()).settings_malformed]).toEqual([text, true])
})

test('--dry-run shows the diff and writes nothing', async () => {
  const { box, path, hook } = useSettings('{\n  "a": 1\n}\n')
  expect((await hook('install', '--dry-run')).stdout).toMatch(/^- {2}"a": 1$[\s\S]*^\+ +"SubagentStart"/m)
  expect([box.read(path), box.exists(box.state)]).toEqual(['{\n  "a": 1\n}\n', false])
})

test('--project, --settings and CLAUDE_CONFIG_DIR choose the file', async () => {
  const { box, path, hook } = useSettings()
  await hook('install', '--project', 'p')
  await hook('install', '--settings', 's.json')
  await box.cli(['hook', 'install', '--user'], { env: { CLAUDE_CONFIG_DIR: box.path('c') } })
  const files = ['p/.claude/settings.json', 's.json', 'c/settings.json', path]
  expect(files.map((file) => box.exists(file))).toEqual([true, true, true, false])
})

test("status tells the mode, the ledger and the names used, under the original's keys", async () => {
  const { box, path, hook, status } = useSettings(fixture('settings-name-mode-0.7.synthetic.json'))
  expect(await status()).toMatchObject({ installed: false, name_installed: true, total_allocated: null })
  await hook('install', '--context-only')
  expect(box.read(path)).not.toContain('python')
  for (const input of [START, '{"hook_event_name":"Stop"}'])
    await box.cli(['hook', 'run'], { input: input.replace('{', '{"session_id":"s",') })
  expect((await hook('status')).stdout).toBe(
    `settings: ${path}\ninstalled: yes (event: SubagentStart)\ncapture: yes\nmode: context\nledger: ${box.ledger}\nnames used: 1\n`,
  )
  expect(await status()).toMatchObject({
    installed: true,
    capture_installed: true,
    legacy_pretooluse: false,
    name_installed: false,
    ledger_exists: true,
    total_allocated: 1,
  })
})

test('the command survives an awkward path and a bare PATH, and once Node is gone doctor names the fault', async () => {
  skipOnWindows('a POSIX shell or its tools')
  const { box, path } = useSettings()
  const folder = box.path("With Space/it's $HOME\\x")
  fs.cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true })
  const node = join(folder, 'node')
  fs.copyFileSync(process.execPath, node)
  await box.run(node, [join(folder, 'dist/cli.cjs'), 'hook', 'install'])
  const { command } = box.readJson(path).hooks.SubagentStart[0].hooks[0]
  const run = () => box.run('/bin/bash', ['-c', command], { input: START, env: { PATH: '/nowhere' } })
  expect((await run()).stdout).toContain('You are **')
  fs.rmSync(node)
  expect(await run()).toEqual({ code: 0, stdout: '', stderr: '' })
  expect(await box.cli(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/\[FAIL\] hook-install .*node is gone/),
  })
})

describe('roster', () => {
  function useRoster() {
    const box = useSandbox()
    const folder = join(box.home, '.claude/agents')
    const marked = ['Tamar.md', 'Wye.md'].map((name) =>
      box.write(join(folder, name), fixture('roster-agent.synthetic.md')),
    )
    const mine = box.write(
      join(folder, 'Mine.md'),
      `---\nname: Mine\n---\n${'x'.repeat(9000)}named-subagents-roster v1`,
    )
    return { box, folder, marked, mine }
  }

  test('lists and deletes only the files with the marker', async () => {
    const { box, marked, mine } = useRoster()
    expect(await box.cli(['roster', 'status'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('2 roster files'),
    })
    await box.cli(['roster', 'uninstall', '--dry-run'])
    expect(marked.map((path) => box.exists(path))).toEqual([true, true])
    await box.cli(['roster', 'uninstall'])
    expect([...marked, mine].map((path) => box.exists(path))).toEqual([false, false, true])
    expect((await box.cli(['roster', 'status'])).code).toBe(0)
    expect(await box.cli(['roster', 'ensure', '--quiet'])).toEqual({ code: 0, stdout: '', stderr: '' })
  })

  test("in the manifest's folder only its files are candidates, and the marker is still needed", async () => {
    const { box, folder, marked, mine } = useRoster()
    const manifest = box.write(join(box.state, 'roster.json'), {
      version: 1,
      dir: folder,
      files: { a: 'Tamar.md', b: 'Mine.md' },
    })
    await box.cli(['roster', 'uninstall'])
    expect([...marked, mine, manifest].map((path) => box.exists(path))).toEqual([false, true, true, false])
  })
})
