import fs from 'node:fs'
import { expect, test } from 'vitest'
import { dispatch } from '../rig/claude.js'
import { installHooks, readAllState } from '../rig/install-hooks.js'
import { CLI } from '../rig/sandbox.js'
import { FOREGROUND, useClaude } from './claude-plugin/helpers.js'

const GRANT = { agent: { default_permissions: ['self.rename'] } }
const TEAM = { only: ['Ash', 'Birch', 'Cedar', 'Damson'], activity: true, patches: true, ...GRANT }
const RECIPE = { env: { NAMED_SUBAGENTS_CONFIG: '.named-subagents.json' } }

const bash = (id: string, command: string) => ({ name: 'Bash', id, input: { command } })
const answerOf = ({ events }) => events.findLast(({ type }) => type === 'result').result

test.each([
  ['the plugin', true],
  ['command hooks', false],
])("with %s a team's config gives its names in any folder, and neither permits nor records", async (_, plugin) => {
  const script = {}
  const claude = await useClaude({ script, plugin, settings: { permissions: { allow: ['Bash', 'Write'] } } })
  const { box } = claude
  const run = async (part: string) => {
    script[`main-${part}`] = [
      bash(`cd-${part}`, 'cd sub'),
      dispatch(part, FOREGROUND),
      bash(`rename-${part}`, `node ${CLI} rename title-${part} --json`),
    ]
    script[part] = [{ name: 'Write', input: { file_path: box.path(`${part}.txt`), content: `text-of-${part}\n` } }]
    await claude.headless(`<<main-${part}>>`)
    expect([box.exists(`${part}.txt`), TEAM.only.includes(claude.toldName(part))]).toEqual([true, true])
    return claude.model.last(`main-${part}`).results[`rename-${part}`].text
  }
  if (!plugin) await installHooks(box, 'claude')
  box.write('sub/file', '')
  box.write('.named-subagents.json', TEAM)
  const menu = { pluginConfigs: { 'named-subagents@inline': { options: { activity: 'on' } } } }
  box.write('.claude/settings.json', { ...RECIPE, ...menu })

  box.write(box.config, { activity: false })
  expect(await run('private')).toContain('not_permitted')
  expect(readAllState(box)).not.toMatch(/private\.txt|text-of-private/)

  box.write(box.config, { patches: false, ...GRANT })
  expect(await run('listed')).toContain('"ok":true')
  expect(readAllState(box)).toContain('listed.txt')
  expect(readAllState(box)).not.toContain('text-of-listed')
})

test('/names keeps every byte of a config that it edits, and its doctor tells of settings', async () => {
  const claude = await useClaude({ script: {} })
  const { box } = claude
  box.write(box.config, '\ufeff{\r\n\t"note": "é", "pins": { "debug": "Ada" }\r\n}')
  await claude.headless('/names pin Hudson')
  expect(box.read(box.config)).toBe('\ufeff{\r\n\t"note": "é", "pins": { "debug": "Ada", "explore": "Hudson" }\r\n}')

  const latin = Buffer.from('{ "note": "é" }', 'latin1')
  box.write(box.config, latin)
  expect(answerOf(await claude.headless('/names pin Hudson'))).toContain('is not UTF-8 text')
  expect(fs.readFileSync(box.config)).toEqual(latin)

  const path = box.write('.named-subagents.json', TEAM)
  const checks = answerOf(await claude.headless('/names doctor'))
  expect(checks).toContain(`${path} is there, but no host reads it`)
  expect(checks).toContain('bashEditDiffEnabled is not set')
})
