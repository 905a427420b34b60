import fs from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { VERSION } from '../../src/core/base/version.js'
import { Claude, dispatch } from '../rig/claude.js'
import { ROOT, Sandbox } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'

const NPM = {
  npm_config_cache: process.env.TEST_NPM_CACHE,
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_logs_max: '0',
}

const PROGRAM = `
import * as library from 'named-subagents'
const { allocate, Ledger, Registry, DEFAULT_REGISTRY_URL, withNamedSubagents } = library
const names = allocate('explore', 2, Registry.load(DEFAULT_REGISTRY_URL), { ledger: new Ledger() })
console.log(JSON.stringify({ names, exported: Object.keys(library), plugin: withNamedSubagents().plugins[0].path }))
`

const ORIGINAL_EXPORTS = `Registry Ledger PoolExhaustedError loadConfig loadWithConfig cwdConfigEnabled resolveCategory
  resolveForHook allocate planFanout assignOne buildAssignment personaPreamble attribute toLabels toWorkflow toSwarm
  toTable ledgerStats ledgerRecordIssue installedAgentNames stripGen validName VERSION GEN_SEP LEDGER_VERSION
  NAME_PATTERN CATEGORY_KEY_PATTERN CONFIG_ENV_VAR CWD_CONFIG_ENV_VAR NO_CWD_CONFIG_ENV_VAR DEFAULT_REGISTRY_URL
  GENERIC_ROLES _hasOwn`.split(/\s+/)

const TYPED_PROGRAM = `
import { Ledger, planFanout, Registry } from 'named-subagents'
import type { AllocateOpts, Assignment, BuildOpts, CategorySpec, FanoutOpts, LabelEntry, LedgerRecord, LedgerStats, RegistryData, ResolveOpts, StatsRow, UserConfig } from 'named-subagents'
const plan: Promise<Assignment[]> = new Ledger().session(async (ledger) => planFanout(['x'], Registry.load(), { ledger }))
// @ts-expect-error
planFanout('x', Registry.load())
`

/** An install from git builds the package, types and all. */
const NPM_PATIENCE_MS = 400_000
vi.setConfig({ testTimeout: NPM_PATIENCE_MS })

const source = new Sandbox()
let tarball = ''

async function succeed(box, program, args, cwd?) {
  const { code, stdout, stderr } = await box.run(program, args, { env: NPM, cwd, timeoutMs: NPM_PATIENCE_MS })
  expect(code, stdout + stderr).toBe(0)
  return stdout
}

/** A repository of the checkout's files as they stand, with nothing built. */
beforeAll(async () => {
  const listed = await succeed(
    source,
    'git',
    ['-c', 'safe.directory=*', 'ls-files', '-co', '--exclude-standard', '-z'],
    ROOT,
  )
  for (const file of listed.split('\0').filter((name) => name && fs.existsSync(join(ROOT, name)))) {
    fs.cpSync(join(ROOT, file), source.path(file))
  }
  // With an address in the lockfile, npm takes each package from its cache by checksum and asks no registry.
  const lock = source.readJson('package-lock.json')
  for (const [path, entry] of Object.entries(lock.packages)) if (path) entry.resolved = `http://localhost/${path}.tgz`
  source.write('package-lock.json', lock)
  for (const line of ['init -q', 'add -A', '-c user.name=test -c user.email=test@example.invalid commit -qm test']) {
    await succeed(source, 'git', line.split(' '))
  }
  fs.symlinkSync(join(ROOT, 'node_modules'), source.path('node_modules'))
  await succeed(source, 'npm', ['pack', '--pack-destination', source.dir])
  tarball = join(source.dir, `named-subagents-${VERSION}.tgz`)
}, NPM_PATIENCE_MS)

afterAll(() => source.close())

test.each([
  ['the tarball', () => tarball],
  ['a git URL', () => `git+file://${source.project}`],
])('as a dependency from %s, the CLI, library, types and plugin work', async (_, specify) => {
  const box = useSandbox()
  box.write('package.json', { type: 'module' })
  await succeed(box, 'npm', ['install', specify()])
  expect(fs.readdirSync(box.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['named-subagents'])

  const { names, exported, plugin } = JSON.parse(await succeed(box, 'node', [box.write('program.js', PROGRAM)]))
  expect(exported).toEqual(expect.arrayContaining(ORIGINAL_EXPORTS))
  const drawn = await succeed(box, box.path('node_modules/.bin/named-subagents'), [
    'allocate',
    '--role',
    'Explore',
    '--count',
    '2',
  ])
  expect(drawn).toBe(`${names.join('\n')}\n`)
  const strictly = ['--noEmit', '--strict', '--module', 'nodenext', box.write('typed.ts', TYPED_PROGRAM)]
  await succeed(box, join(ROOT, 'node_modules/.bin/tsc'), strictly)

  const claude = await Claude.prepare(box, {
    script: { main: [dispatch('a', { subagent_type: 'Explore', description: 'map it' })] },
    plugin: false,
  })
  await claude.headless('<<main>>', ['--plugin-dir', plugin])
  expect(claude.toldName('a')).toBe('Hudson')
})

test('installed globally from the tarball, the CLI runs', async () => {
  const box = useSandbox()
  await succeed(box, 'npm', ['install', '--global', '--prefix', box.path('global'), tarball])
  const program = box.path('global/bin/named-subagents')
  expect(await succeed(box, program, ['--version'])).toBe(`named-subagents ${VERSION}\n`)
  box.write('team.yaml', 'agents:\n  - name: a\n')
  await succeed(box, program, ['check', 'team.yaml'])
})

test('publint finds nothing wrong with the tarball', async () => {
  await succeed(useSandbox(), join(ROOT, 'node_modules/.bin/publint'), ['--strict', tarball])
})

test('package and code have one version, and the library carries no CLI code', () => {
  expect(source.readJson('package.json').version).toBe(VERSION)
  expect(source.read('dist/index.js')).not.toMatch(
    /node_modules\/(commander|diff|yaml|smol-toml|jsonc-parser)|src\/cli\//,
  )
})
