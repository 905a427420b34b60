/** What `hook install` and `hook uninstall` keep, and what they leave, in every host. */
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { listFiles } from '../rig/install-hooks.js'
import { IS_WINDOWS, makeBarePath } from '../rig/platform.js'
import { useSandbox } from '../rig/use.js'

function prepare(host = 'claude') {
  const box = useSandbox()
  const hook = async (verb: string, flags: string[] = [], cwd = box.project) => {
    const { code, stdout, stderr } = await box.cli(['hook', verb, '--host', host, ...flags], { cwd })
    expect([code, stderr]).toEqual([0, ''])
    return stdout
  }
  const listInHome = () => listFiles(box.home).filter((path) => !path.startsWith(box.state))
  return { box, hook, listInHome }
}

describe('a backup', () => {
  test("is private, is not beside the file, and spares the user's own", async () => {
    const { box, hook } = prepare('gemini')
    const path = box.write('.gemini/settings.json', '{"token":"dummy"}')
    fs.chmodSync(path, 0o644)
    box.write(`${path}.bak`, 'mine')
    const [, backup] = /\(backup: (.*)\)/.exec(await hook('install', ['--project', '.']))
    expect([dirname(backup), box.read(backup)]).toEqual([join(box.state, 'backups'), '{"token":"dummy"}'])
    if (!IS_WINDOWS) expect(fs.statSync(backup).mode & 0o777).toBe(0o600)
    expect([listFiles(box.project).sort(), box.read(`${path}.bak`)]).toEqual([[path, `${path}.bak`], 'mine'])
  })

  test('takes the place of the oldest of twenty', async () => {
    const { box, hook } = prepare()
    const old = Array.from({ length: 20 }, (_, index) => box.write(join(box.state, `backups/${100 + index}`), ''))
    box.write('s.json', '{}')
    await hook('install', ['--settings', 's.json'])
    expect(old.filter((path) => !box.exists(path))).toEqual([old[0]])
  })

  test('that cannot be kept stops the edit', async () => {
    const { box } = prepare()
    box.write(box.state, 'no folder')
    const path = box.write('s.json', '{}')
    const { code, stderr } = await box.cli(['hook', 'install', '--settings', path])
    expect([code, box.read(path)]).toEqual([1, '{}'])
    expect(stderr).toContain(`${path} was left as it is: no backup could be kept`)
  })

  test('that an earlier release left in a repository is pointed out from any folder of it, and stays', async () => {
    const { box } = prepare()
    box.env.PATH = makeBarePath(box.dir)
    const strays = ['.claude/settings.local.json.bak', '.gemini/settings.json.bak'].map((path) => box.write(path, '{}'))
    box.write(join(box.home, '.claude/settings.json.bak'), '{}')
    box.write('.git/HEAD', '')
    const { checks } = JSON.parse(
      (await box.cli(['doctor', '--json'], { cwd: dirname(box.write('src/a', '')) })).stdout,
    )
    const found = checks.filter(({ check }) => check === 'old-backup').map(({ detail }) => detail.split(' may be')[0])
    expect([found.sort(), strays.every((path) => box.exists(path))]).toEqual([strays, true])
  })
})

describe('installing again', () => {
  test('keeps the mode, until a flag changes it', async () => {
    const { hook } = prepare()
    const modes = []
    for (const flags of [['--name'], [], ['--context-only'], []]) {
      await hook('install', flags)
      modes.push(JSON.parse(await hook('status', ['--json'])).mode)
    }
    expect(modes).toEqual(['name', 'name', 'context', 'context'])
  })

  test("updates this project's install, which no record has, beside the user's", async () => {
    const { box, hook } = prepare()
    await hook('install', ['--project', '.'])
    const [path] = listFiles(box.project)
    const current = box.read(path)
    await hook('install', ['--user'])
    fs.rmSync(join(box.state, 'installs.json'))
    const { Stop: _, ...hooks } = JSON.parse(current).hooks
    box.write(path, { hooks })
    await hook('install')
    expect(JSON.parse(box.read(path))).toEqual(JSON.parse(current))
    expect(await hook('uninstall', ['--user'])).toContain('Another install is left')
  })

  test('succeeds with a word on a state folder that cannot be written', async () => {
    const { box } = prepare()
    const env = { XDG_STATE_HOME: box.write(join(box.home, 'a-file'), '') }
    expect(await box.cli(['hook', 'install', '--project', '.'], { env })).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('The state folder cannot be written'),
    })
  })

  test.each(['claude', 'codex', 'gemini', 'copilot', 'opencode', 'kilo'])(
    "for %s keeps to the project, from any folder, until --user; an uninstall names what's left",
    async (host) => {
      const { box, hook, listInHome } = prepare(host)
      await hook('install', ['--project', '.'])
      const [path] = listFiles(box.project)
      expect(await hook('install', [], box.dir)).toContain(
        `The install stays in ${path}. To install for every project, add --user.`,
      )
      expect(listInHome()).toEqual([])

      await hook('install', ['--user'])
      expect(listInHome()).toHaveLength(1)
      expect(await hook('uninstall', [], box.dir)).toContain(
        `Another install is left. To remove it, run \`named-subagents hook uninstall --host ${host} --project `,
      )
      expect(await hook('uninstall', ['--project', '.'])).not.toContain('Another')
      expect([...listInHome(), ...listFiles(box.project)]).toEqual([])
    },
  )

  test("updates every place in its own mode, and each hook where it stands among the user's", async () => {
    const { box, hook } = prepare()
    await hook('install')
    await hook('install', ['--name', '--settings', 's.json'])
    const paths = [join(box.home, '.claude/settings.json'), box.path('s.json')]
    const current = paths.map((path) => {
      const settings = box.readJson(path)
      settings.hooks.Stop.push({ hooks: [{ type: 'command', command: 'mine' }] })
      const text = box.read(box.write(path, settings))
      box.write(path, text.replaceAll('hook.cjs', 'moved.cjs'))
      return text
    })
    await hook('install', [], box.dir)
    expect(paths.map((path) => box.read(path))).toEqual(current)
  })

  test('finds hooks that were moved to the local settings of this project, with no record of them', async () => {
    const { box, hook, listInHome } = prepare()
    await hook('install', ['--project', '.'])
    fs.renameSync(box.path('.claude/settings.json'), box.path('.claude/settings.local.json'))
    fs.rmSync(box.state, { recursive: true })
    expect(await hook('install')).toContain('Already installed')
    await hook('uninstall', ['--project', '.'])
    expect([...listInHome(), ...listFiles(box.project)]).toEqual([])
  })

  test("goes to the user's settings once the project is gone", async () => {
    const { box, hook, listInHome } = prepare()
    await hook('install', ['--project', 'p'])
    fs.rmSync(box.path('p'), { recursive: true })
    await hook('install')
    expect(listInHome()).toEqual([join(box.home, '.claude/settings.json')])
  })
})

test("an uninstall clears both of a project's settings files", async () => {
  const { box, hook } = prepare()
  await hook('install', ['--project', '.'])
  await hook('install', ['--settings', '.claude/settings.local.json'])
  await hook('uninstall', ['--project', '.'])
  expect(listFiles(box.project)).toEqual([])
})

describe("an uninstall takes our approvals out of Codex's config", () => {
  async function install() {
    const { box, hook } = prepare('codex')
    const hooks = box.write(join(box.home, '.codex/hooks.json'), {
      hooks: { Stop: [{ hooks: [{ command: 'mine' }] }] },
    })
    await hook('install')
    const key = (place: string) => JSON.stringify(`${hooks}:${place}`)
    return { box, hook, key, config: join(box.home, '.codex/config.toml') }
  }

  test.each([
    ['', '\n'],
    ['\ufeff', '\r\n'],
  ])('and nothing else, with BOM %j and line end %j', async (bom, lineEnd) => {
    const { box, hook, key, config } = await install()
    const approve = (place: string) => `\n[hooks.state.${key(place)}]\nenabled = false\ntrusted_hash = "x"\n`
    const save = (...parts: string[]) => bom + parts.join('').replaceAll('\n', lineEnd)
    const start = `grid = [\n  [1, 2],\n]\n${approve('stop:0:0')}`
    const end = '\n# My tools\n[mcp_servers.named-subagents]\nenabled = true\n'
    box.write(config, save(start, approve('stop:1:0'), approve('pre_tool_use:0:0'), end))
    expect(await hook('uninstall')).toContain('codex mcp remove named-subagents')
    expect(box.read(config)).toBe(save(start, end))
  })

  test('or says that it cannot', async () => {
    const { box, hook, key, config } = await install()
    const text = `[hooks.state]\n${key('stop:1:0')} = { trusted_hash = "x" }\n`
    box.write(config, text)
    expect(await hook('uninstall')).toContain(`Any approvals of these hooks stay in ${config}: they are not tables`)
    expect(box.read(config)).toBe(text)
  })
})

test("an uninstall takes a project's hooks of ours, and no others, off Gemini CLI's list", async () => {
  const { box, hook } = prepare('gemini')
  await hook('install', ['--project', '.'])
  const ours = `named-subagents:${box.readJson('.gemini/settings.json').hooks.SessionEnd[0].hooks[0].command}`
  const list = box.write(join(box.home, '.gemini/trusted_hooks.json'), {
    [box.project]: [ours, 'a:b', ours],
    '/p': [ours],
  })
  await hook('uninstall', ['--project', '.'])
  expect(box.read(list)).toBe(JSON.stringify({ [box.project]: ['a:b'], '/p': [ours] }, null, 2))
})
