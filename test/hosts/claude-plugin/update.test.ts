import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLAUDE, dispatch } from '../../rig/claude.js'
import { readDiagnosis } from '../../rig/install-hooks.js'
import { ROOT, type Sandbox } from '../../rig/sandbox.js'
import { serve } from '../../rig/server.js'
import { labelsOf, useClaude } from './helpers.js'

const ID = 'named-subagents@named-subagents'
const UPDATE = `\`claude plugin marketplace update named-subagents && claude plugin update ${ID}\``

/** A repository that git can clone over loopback. `publish` commits whatever its folder holds. */
async function serveRepository(box: Sandbox) {
  const folder = join(box.dir, 'origin')
  await box.run('git', ['init', '-q', folder])
  const address = await serve(box, ({ method }, body, response) => {
    const isListing = method === 'GET'
    response.writeHead(200, {
      'content-type': `application/x-git-upload-pack-${isListing ? 'advertisement' : 'result'}`,
    })
    if (isListing) response.write('001e# service=git-upload-pack\n0000')
    const git = box.start('git', ['upload-pack', '--stateless-rpc', ...(isListing ? ['--advertise-refs'] : []), folder])
    git.stdin.on('error', () => {}).end(body)
    git.stdout.pipe(response)
  })
  const publish = async () => {
    for (const line of ['add -A', '-c user.name=test -c user.email=test@example.invalid commit -qm change'])
      expect(await box.run('git', line.split(' '), { cwd: folder })).toMatchObject({ code: 0 })
  }
  return { folder, url: `${address}/origin.git`, publish }
}

test('each commit reaches a user of the first release, doctor tells a stale copy, and removal ends the naming', async () => {
  const claude = await useClaude({
    script: { main: [dispatch('a', { subagent_type: 'Explore', description: 'map it' })] },
    plugin: false,
  })
  const { box } = claude
  const { folder, url, publish } = await serveRepository(box)
  const plugin = async (...args: string[]) => {
    const { code, stdout, stderr } = await box.run(CLAUDE, ['plugin', ...args])
    expect(code, stdout + stderr).toBe(0)
  }
  const diagnose = async () =>
    (await readDiagnosis(box, 'plugin-version')).join().replace(/\([\da-f]{12}\)/, '(commit)')
  const label = async () => labelsOf(await claude.headless()).a

  // The first release, as far as Claude Code compares it: the same manifests, with a version.
  fs.cpSync(join(ROOT, '.claude-plugin'), join(folder, '.claude-plugin'), { recursive: true })
  const manifest = { ...box.readJson(join(ROOT, 'src/.claude-plugin/plugin.json')), version: '1.0.0' }
  box.write(join(folder, 'src/.claude-plugin/plugin.json'), manifest)
  box.write(join(folder, 'src/hosts/claude/hooks.json'), { modules: ['./mod/register.ts'] })
  box.write(join(folder, 'src/hosts/claude/mod/register.ts'), 'export function register() {}')
  await publish()
  await plugin('marketplace', 'add', url)
  await plugin('install', ID)
  expect(await diagnose()).toBe(
    `INFO The installed plugin (1.0.0) and this package are from different commits. Update both: run ${UPDATE}, and install the newest package.`,
  )

  fs.cpSync(join(ROOT, 'src'), join(folder, 'src'), { recursive: true })
  await publish()
  await plugin('marketplace', 'update', 'named-subagents')
  await plugin('update', ID)
  expect(await label()).toMatch(/^🧭 \w+ · map it$/)
  expect(await diagnose()).toBe("PASS The installed plugin (commit) has this package's code.")

  const theme = join(folder, 'src/core/themes/explore.ts')
  box.write(theme, box.read(theme).replace('🧭', '🌍'))
  await publish()
  await plugin('marketplace', 'update', 'named-subagents')
  expect(await diagnose()).toBe(`FAIL The installed plugin (commit) differs from its marketplace's. Run ${UPDATE}.`)
  await plugin('update', ID)
  expect(await label()).toMatch(/^🌍 \w+ · map it$/)
  expect(await diagnose()).toMatch(/^INFO The installed plugin \(commit\) and this package are from different commits/)

  await plugin('uninstall', ID)
  await plugin('marketplace', 'remove', 'named-subagents')
  expect(await label()).toBe('map it')

  box.write(box.config, {})
  box.write(join(box.env.TMPDIR, `named-subagents-${process.getuid()}/ledger.json`), {})
  const [, steps] = /## Removing your data.*?```sh(.*?)```/s.exec(box.read(join(ROOT, 'docs/install.md')))
  await box.run('sh', ['-c', steps])
  const left = await box.run('find', [box.home, box.env.TMPDIR, '-name', '*named-subagents*'])
  expect(left).toMatchObject({ code: 0, stdout: '' })
})
