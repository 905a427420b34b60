import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { labelsOf } from '../hosts/claude-plugin/helpers.js'
import { CLAUDE, Claude, dispatch } from '../rig/claude.js'
import { readDiagnosis } from '../rig/install-hooks.js'
import { installWithoutNode } from '../rig/marketplace.js'
import { ROOT } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'

const ID = 'named-subagents@named-subagents'

/** A copy of the bundled plugin that can be told from the source by its emoji, and a host that explores. */
async function prepare() {
  const box = useSandbox()
  const script = { main: [dispatch('a', { subagent_type: 'Explore', description: 'map it' })] }
  const claude = await Claude.prepare(box, { script, plugin: false })
  const folder = join(box.dir, 'bundle')
  fs.cpSync(join(ROOT, 'dist/claude-plugin'), folder, { recursive: true })
  const edit = (file: string, from: string, to: string) =>
    box.write(join(folder, file), box.read(join(folder, file)).replace(from, to))
  const changeEmoji = () => edit('hosts/claude/mod/register.js', '🧭', '🌍')
  return { box, claude, folder, edit, changeEmoji }
}

test('the bundled plugin is valid, installs from its own folder, and doctor tells when that copy is stale', async () => {
  const { box, claude, folder, edit, changeEmoji } = await prepare()
  const plugin = async (...args: string[]) => {
    const { code, stdout, stderr } = await box.run(CLAUDE, ['plugin', ...args])
    expect(code, stdout + stderr).toBe(0)
  }
  const diagnose = async () => (await readDiagnosis(box, 'plugin-version')).join()

  await plugin('validate', '--strict', folder)
  await plugin('marketplace', 'add', folder)
  await plugin('install', ID)
  expect(labelsOf(await claude.headless()).a).toMatch(/^🧭 \w+ · map it$/)
  expect(await diagnose()).toMatch(/^PASS The installed plugin \(.*-bundle\.\w+\) has this package's code\.$/)

  changeEmoji()
  edit('.claude-plugin/plugin.json', '-bundle.', '-bundle.other')
  expect(await diagnose()).toMatch(/^FAIL .* differs from its marketplace's/)
  await plugin('update', ID)
  expect(labelsOf(await claude.headless()).a).toMatch(/^🌍 \w+ · map it$/)
})

test('given with --plugin-dir, the bundled plugin takes the place of an installed one', async () => {
  const { claude, folder, changeEmoji } = await prepare()
  await installWithoutNode(claude)
  changeEmoji()
  expect(labelsOf(await claude.headless('<<main>>', ['--plugin-dir', folder])).a).toMatch(/^🌍 \w+ · map it$/)
  expect(claude.model.first('a').heard.match(/You are \*\*/g)).toHaveLength(1)
})
