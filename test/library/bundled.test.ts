import fs from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { IS_WINE } from '../rig/platform.js'
import { ROOT } from '../rig/sandbox.js'
import { skipOnWindows, useSandbox } from '../rig/use.js'

const APP = `
import { allocate, Registry, withNamedSubagents } from ${JSON.stringify(join(ROOT, 'dist/index.js'))}
const find = (pluginPath) => {
  try {
    return withNamedSubagents({}, { pluginPath }).plugins[0].path
  } catch (error) {
    return error.message
  }
}
const names = allocate('explore', 2, Registry.load())
console.log(JSON.stringify([names.length, find(), find(${JSON.stringify(join(ROOT, 'src'))}), find('src')]))
`

test.each([
  ['esm', 'mjs'],
  ['cjs', 'cjs'],
] as const)('an app bundled as %s finds the plugin, or is told how to supply it', async (format, extension) => {
  const box = useSandbox()
  const outfile = box.path(`out/app.${extension}`)
  const entryPoints = [box.write('src/app.js', APP)]
  await build({ entryPoints, outfile, format, bundle: true, platform: 'node', logLevel: 'error' })
  const run = async () => {
    const { stdout, stderr } = await box.run(process.execPath, [outfile])
    expect(stderr).toBe('')
    return JSON.parse(stdout)
  }
  expect(await run()).toEqual([
    2,
    `withNamedSubagents cannot find its plugin from ${outfile}: a bundle does not include it. Install named-subagents beside the bundle, or ship a copy of its dist/claude-plugin folder and pass { pluginPath } as the second argument.`,
    join(ROOT, 'src'),
    `pluginPath ${JSON.stringify(box.path('src'))} is not a whole copy of the dist/claude-plugin folder of named-subagents.`,
  ])

  fs.mkdirSync(box.path('node_modules'))
  if (IS_WINE) skipOnWindows('symbolic links')
  fs.symlinkSync(ROOT, box.path('node_modules/named-subagents'), 'junction')
  expect((await run())[1]).toBe(join(ROOT, 'dist/claude-plugin'))
})
