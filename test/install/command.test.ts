import { once } from 'node:events'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { readRunner, type Shell, writeLaunch } from '../../src/install/command.js'
import { ROOT, type Sandbox, until } from '../rig/sandbox.js'
import { skipOnWindows, useSandbox } from '../rig/use.js'

const START = '{"hook_event_name":"SubagentStart","agent_type":"Explore"}'
const NAMED = { code: 0, stdout: expect.stringContaining('You are **') }

describe.each<Shell>(['sh', 'bash', 'powershell'])('the %s form', (shell) => {
  test.each([
    '/usr/lib/x',
    'C:\\Users\\Zoë Ōno\\x',
    "/it's/o’clock",
    '/$HOME/$/a$',
    "/'+'/$'+'",
    '/"a" `b` (c)) ; %d%',
  ])('gives back the path %s, and leaves no variable for a host to expand', (path) => {
    const runner = { node: `${path}/node`, script: `${path}/hook.cjs` }
    const command = writeLaunch(runner, ['--name'], shell)
    expect(readRunner(command)).toEqual(runner)
    expect(command).not.toContain('$HOME')
  })
})

test('a command that the first release installed is recognised', () => {
  const command = `[ -f '/a b/hook.cjs' ] || exit 0; [ -x /bin/node ] && exec /bin/node '/a b/hook.cjs'; exit 0`
  expect(readRunner(command)).toEqual({ node: '/bin/node', script: '/a b/hook.cjs' })
})

describe('in a POSIX shell', () => {
  beforeEach(() => skipOnWindows('a POSIX shell or its tools'))

  function writeProgram(box: Sandbox, path: string, body: string) {
    fs.chmodSync(box.write(path, `#!/bin/sh\n${body}\n`), 0o755)
    return box.path(path)
  }

  describe.each<Shell>(['sh', 'bash'])('%s', (shell) => {
    const run = (box: Sandbox, node: string, PATH: string, script = join(ROOT, 'dist/hook.cjs')) =>
      box.run(`/bin/${shell}`, ['-c', writeLaunch({ node, script }, [], shell)], { input: START, env: { PATH } })

    test.each(['exit 1', 'exit 2', 'exit 126', 'kill -KILL $$'])(
      'a Node that does `%s` blocks nothing',
      async (body) => {
        const box = useSandbox()
        const broken = writeProgram(box, 'shims/node', `echo No version is set >&2; ${body}`)
        expect(await run(box, '/gone/node', dirname(broken))).toMatchObject({ code: 0, stdout: '' })
        expect(await run(box, broken, dirname(process.execPath))).toMatchObject(NAMED)
      },
    )

    test('a damaged script blocks nothing', async () => {
      const box = useSandbox()
      const outcome = await run(box, process.execPath, dirname(process.execPath), box.write('hook.cjs', '\0\0'))
      expect(outcome).toMatchObject({ code: 0, stdout: '' })
    })

    test('the PowerShell form does nothing', async () => {
      const command = writeLaunch({ node: 'C:\\node.exe', script: 'C:\\hook.cjs' }, [], 'powershell')
      expect(await useSandbox().run(`/bin/${shell}`, ['-c', command])).toEqual({ code: 0, stdout: '', stderr: '' })
    })
  })

  test('bash takes a Node that hangs down with it', async () => {
    const box = useSandbox()
    const node = writeProgram(box, 'node', ': >begun; exec sleep 1000')
    const shell = box.start('/bin/bash', ['-c', writeLaunch({ node, script: node }, [], 'bash')])
    await until(() => box.exists('begun'))
    shell.stdout?.resume()
    shell.stderr?.resume()
    shell.kill('SIGTERM')
    expect(await once(shell, 'close')).toEqual([0, null])
  })

  test.each<[string, (text: string) => string | undefined]>([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['cut short', (text) => text.slice(0, text.indexOf('esac'))],
    ['empty', () => ''],
    ['missing', () => undefined],
  ])('with hook.sh %s the prompt goes through', async (_, damage) => {
    const box = useSandbox()
    const dist = copyDist(box)
    await box.run(process.execPath, [join(dist, 'cli.cjs'), 'hook', 'install'])
    const front = join(dist, 'hook.sh')
    const text = damage(box.read(front))
    if (text === undefined) fs.rmSync(front)
    else box.write(front, text)
    const { command } = box.readJson(join(box.home, '.claude/settings.json')).hooks.SubagentStart[0].hooks[0]
    // The bash that is sh on macOS ends at a syntax error, and then the agent is unnamed.
    const outcome = await box.run('/bin/sh', ['-c', command], { input: START })
    expect(outcome).toMatchObject(process.platform === 'darwin' ? { code: 0 } : NAMED)
  })
})

describe('a program runs', () => {
  const PAGE = 4096

  test.each<[string, (bytes: Buffer) => Buffer | undefined]>([
    ['missing', () => undefined],
    ['empty', () => Buffer.alloc(0)],
    ['all zeros', (bytes) => bytes.fill(0)],
    ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['zeroed in one page', (bytes) => bytes.fill(0, 2 * PAGE, 3 * PAGE)],
  ])('with its bytecode %s', async (_, damage) => {
    const box = useSandbox()
    const dist = copyDist(box)
    for (const name of fs.readdirSync(join(dist, 'programs')).filter((name) => name.endsWith('.cache'))) {
      const path = join(dist, 'programs', name)
      const bytes = damage(fs.readFileSync(path))
      if (bytes) box.write(path, bytes)
      else fs.rmSync(path)
    }
    expect(await box.run(process.execPath, [join(dist, 'hook.cjs')], { input: START })).toMatchObject(NAMED)
  })

  test('through a link under --preserve-symlinks-main', async () => {
    skipOnWindows('symbolic links')
    const box = useSandbox()
    fs.symlinkSync(join(ROOT, 'dist/cli.cjs'), box.path('linked'))
    const outcome = await box.run(process.execPath, ['--preserve-symlinks-main', 'linked', 'hook', 'install'])
    expect(outcome).toMatchObject({ code: 0, stderr: '' })
    expect(box.read(join(box.home, '.claude/settings.json'))).toContain(join(ROOT, 'dist/hook.cjs'))
  })
})

function copyDist(box: Sandbox) {
  fs.cpSync(join(ROOT, 'dist'), box.path('dist'), { recursive: true })
  return box.path('dist')
}
