import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { makeBarePath } from '../rig/platform.js'
import type { Sandbox } from '../rig/sandbox.js'
import { skipOnWindows, useSandbox } from '../rig/use.js'

const settingsOf = (box: Sandbox) => join(box.home, '.claude/settings.json')
const agent = (name: string) => `---\nname: ${name}\n---\n`

/** PATH holds only what the hooks need, and a `claude` of this version. */
async function examine(box: Sandbox, version = '2.1.358') {
  fs.chmodSync(box.write('bin/claude', `#!/bin/sh\necho "${version} (Claude Code)"`), 0o755)
  for (const tool of ['cat', 'grep', 'mkdir']) {
    const { stdout } = await box.run('sh', ['-c', `command -v ${tool}`])
    if (!box.exists(`bin/${tool}`)) fs.symlinkSync(stdout.trim(), box.path(`bin/${tool}`))
  }
  const { code, stdout } = await box.cli(['doctor', '--json'], { env: { PATH: box.path('bin') } })
  const { checks, fail_count } = JSON.parse(stdout)
  const failures = checks.filter(({ status }) => status === 'FAIL')
  expect([code, fail_count]).toEqual([failures.length > 0 ? 1 : 0, failures.length])
  const byName = Object.fromEntries(checks.map(({ check, status, detail }) => [check, `${status} ${detail}`]))
  return { byName, failed: failures.map(({ check }) => check) }
}

function installPlugin(box: Sandbox, id: string, version: string, folder: string) {
  box.write(settingsOf(box), { enabledPlugins: { [id]: true } })
  box.write(join('plugin', folder, 'file.ts'), '')
  box.write(join(box.home, '.claude/plugins/installed_plugins.json'), {
    plugins: { [id]: [{ version, installPath: box.path('plugin') }] },
  })
}

test('a fresh home is healthy, passes the self-tests and is left untouched', async () => {
  const box = useSandbox()
  const { byName, failed } = await examine(box)
  expect(failed).toEqual([])
  for (const check of ['registry', 'bios', 'version', 'hook-selftest', 'name-selftest'])
    expect(byName[check]).toMatch(/^PASS/)
  expect(byName.claude).toMatch(/^INFO Claude Code 2.1.358: nothing names its agents/)
  expect([fs.readdirSync(box.home), fs.readdirSync(box.env.TMPDIR)]).toEqual([[], []])
})

test.each<[string, (box: Sandbox) => unknown, string[], RegExp]>([
  ['a corrupt ledger', (box) => box.write(box.ledger, '{"a":'), ['ledger-readable'], /line 1.*move it away/],
  ['a newer ledger', (box) => box.write(box.ledger, { _v: 3 }), ['ledger-readable'], /upgrade/],
  [
    'a malformed record',
    (box) => box.write(box.ledger, { _v: 2, code: { used: 1 } }),
    ['ledger-record-malformed'],
    /"code"/,
  ],
  ['a read-only ledger', (box) => fs.chmodSync(box.write(box.ledger, '{}'), 0o444), ['ledger-writable'], /read-only/],
  [
    'a read-only state folder',
    (box) => {
      fs.mkdirSync(box.state, { recursive: true })
      skipOnWindows('POSIX file modes')
      fs.chmodSync(box.state, 0o555)
    },
    ['ledger-writable', 'state'],
    /read-only\. Make it/,
  ],
  ['corrupt permissions', (box) => box.write(join(box.state, 'permissions.json'), '{'), ['state'], /mend it/],
  [
    'a list of requests that is no JSON',
    (box) => box.write(join(box.state, 'approvals.json'), 'yes'),
    ['state'],
    /approvals.json/,
  ],
  [
    'a session record with a number for a title',
    (box) =>
      box.write(join(box.state, 'sessions/claude-a/session.json'), {
        version: 1,
        host: 'claude',
        id: 'a',
        project: '',
        updatedAt: 1,
        agents: [],
        title: 7,
      }),
    ['state'],
    /not a session record/,
  ],
  ['a bad pin', (box) => box.write(box.config, { pins: { debugg: 'Ada' } }), ['config', 'pins'], /Did you mean/],
  [
    'an unknown permission',
    (box) => box.write(box.config, { agent: { default_permissions: ['self'] } }),
    ['config'],
    /permission/,
  ],
  [
    'a repeated agent name',
    (box) => ['a', 'b'].map((file) => box.write(`.claude/agents/${file}.md`, agent('dup'))),
    ['agent-names'],
    /both named "dup"/,
  ],
  [
    'a key that is nearly "activity"',
    (box) => box.write(box.config, { activty: false }),
    ['config'],
    /no activity is recorded/,
  ],
  ['malformed settings', (box) => box.write(settingsOf(box), '{,}'), ['hook-install'], /line 1, column 2/],
  [
    "the original's plugin",
    (box) => installPlugin(box, 'named-subagents@named-subagents', '0.7.2', 'hooks'),
    ['original-plugin'],
    /uninstall/,
  ],
])('%s fails, with the remedy', async (_, arrange, checks, remedy) => {
  const box = useSandbox()
  arrange(box)
  const { byName, failed } = await examine(box)
  expect(failed).toEqual(checks)
  expect(byName[checks[0]]).toMatch(remedy)
})

test('an installed agent with a name of ours is a note', async () => {
  const box = useSandbox()
  box.write('.claude/agents/a.md', agent('hudson'))
  expect((await examine(box)).byName['pool-agent-collision']).toMatch(/^INFO .*Hudson/)
})

test('tells which route names the agents', async () => {
  const box = useSandbox()
  installPlugin(box, 'named-subagents@named-subagents', '0123456789ab', 'hosts/claude/mod')
  expect((await examine(box)).byName.claude).toBe('PASS Claude Code 2.1.358: the plugin names its agents.')
  expect((await examine(box, '2.1.245')).byName.claude).toMatch(/^FAIL .*too old.*hook install/)
  await box.cli(['hook', 'install', '--name'])
  expect((await examine(box, '2.1.245')).byName.claude).toBe(
    'PASS Claude Code 2.1.245: command hooks name its agents, in name mode.',
  )
  const policy = box.write('../managed/managed-settings.d/10-hooks.json', { allowManagedHooksOnly: true })
  expect((await examine(box)).byName.claude).toContain(`FAIL Claude Code 2.1.358: allowManagedHooksOnly in ${policy}`)
  fs.rmSync(policy)
  box.write('.claude/settings.local.json', { disableAllHooks: true })
  expect((await examine(box)).byName.claude).toMatch(/^FAIL .*disableAllHooks/)
})

test('an unknown key of the config is pointed out with the nearest one, and fails nothing', async () => {
  const box = useSandbox()
  box.env.PATH = makeBarePath(box.project)
  box.write(box.config, { $schema: 'x', exlude: ['Wye'], extend: { explore: { name: ['Wye'] } } })
  const { checks } = JSON.parse((await box.cli(['doctor', '--json'])).stdout)
  expect(
    checks.filter(({ check }) => check.startsWith('config')).map(({ status, detail }) => `${status} ${detail}`),
  ).toEqual([
    `PASS ${box.config}`,
    'INFO exlude is no key of the config. Did you mean "exclude"?',
    'INFO extend.explore.name is no key of the config. Did you mean "names"?',
  ])
})

test("a project's config is pointed out, with the way to opt in", async () => {
  const box = useSandbox()
  const path = box.write('.named-subagents.json', {})
  const advice = (await examine(box)).byName['project-config']
  expect(advice).toContain(`INFO ${path} is there, but no host reads it, because`)
  const settings = box.write('.claude/settings.json', `{${/"env".*/.exec(advice)[0]}}`)
  expect((await examine(box)).byName['project-config']).toContain(`once it starts here, as ${settings} sets`)
  box.env.NAMED_SUBAGENTS_CONFIG = path
  expect((await examine(box)).byName['project-config']).toContain(`PASS NAMED_SUBAGENTS_CONFIG names ${path}.`)
})

test("bashEditDiffEnabled is mentioned until the user's own settings turn it on", async () => {
  const box = useSandbox()
  const advise = async () => (await examine(box)).byName['shell-edits']
  await box.cli(['hook', 'install'])
  const projects = box.write('.claude/settings.json', { bashEditDiffEnabled: true })
  expect(await advise()).toBe(
    `INFO bashEditDiffEnabled is not set, so outside auto mode Claude Code does not say what a shell command changed. Set it to true in ${settingsOf(box)}.`,
  )
  box.write(settingsOf(box), { ...box.readJson(settingsOf(box)), bashEditDiffEnabled: true })
  expect(await advise()).toBeUndefined()
  box.write(projects, { bashEditDiffEnabled: false })
  expect(await advise()).toContain(`is off in ${projects}`)
})
