import { join } from 'node:path'
import { expect, test } from 'vitest'
import { installHooks, listFiles, readStatus, runHookCommand } from '../rig/install-hooks.js'
import { makeBarePath } from '../rig/platform.js'
import { useSandbox } from '../rig/use.js'

const listOutsideState = (box) => listFiles(box.dir).filter((path) => !path.startsWith(box.state))

test.each([
  ['gemini', { GEMINI_CLI_HOME: 'moved' }, [], 'moved/.gemini/settings.json'],
  ['gemini', {}, ['--project', 'app'], 'app/.gemini/settings.json'],
  ['gemini', {}, ['--settings', 'mine.json'], 'mine.json'],
  ['codex', { CODEX_HOME: 'moved' }, [], 'moved/hooks.json'],
  ['codex', {}, ['--project', 'app'], 'app/.codex/hooks.json'],
  ['codex', {}, ['--settings', 'mine.json'], 'mine.json'],
])('the hooks of %s, with %j and %j, go to %s and come out again', async (host, env, args, file) => {
  const box = useSandbox()
  box.env.PATH = makeBarePath(box.project)
  box.env.GEMINI_CLI_TRUST_WORKSPACE = 'true'
  for (const [name, path] of Object.entries(env)) box.env[name] = box.path(path)
  await installHooks(box, host, args)
  expect(listOutsideState(box)).toEqual([box.path(file)])
  expect(await readStatus(box, host, args)).toMatchObject({ path: box.path(file), installed: true, faults: [] })
  await runHookCommand(box, 'uninstall', host, args)
  expect(listOutsideState(box)).toEqual([])
})

test.each([
  ['gemini', '.gemini/settings.json', ['BeforeTool', 'AfterTool'], 'invoke_agent', 'mcp_x_invoke_agent'],
  [
    'codex',
    '.codex/hooks.json',
    ['PreToolUse', 'PostToolUse'],
    'collaborationspawn_agent',
    'mcp__x__collaborationspawn_agent',
  ],
])("the tool hooks of %s match its subagent tool, and no other's", async (host, file, events, tool, lookalike) => {
  const box = useSandbox()
  await installHooks(box, host)
  const { hooks } = box.readJson(join(box.home, file))
  for (const event of events) {
    const matcher = new RegExp(hooks[event][0].matcher)
    expect([tool, lookalike, 'Bash', 'read_file'].filter((name) => matcher.test(name))).toEqual([tool])
  }
})

test.each([
  [undefined, true],
  ['*', true],
  ['invoke_.*', true],
  ['read_file', false],
])('install and status warn of another hook with the matcher %j: %s', async (matcher, isRival) => {
  const box = useSandbox()
  const path = box.write('mine.json', { hooks: { BeforeTool: [{ matcher, hooks: [{ command: 'true' }] }] } })
  const caution = `Another BeforeTool hook in ${path} also sees invoke_agent. If it rewrites the call, Gemini CLI keeps only one of the two rewrites.`
  const { stdout } = await runHookCommand(box, 'install', 'gemini', ['--settings', path])
  expect(stdout.includes(caution)).toBe(isRival)
  expect((await readStatus(box, 'gemini', ['--settings', path])).cautions).toEqual(isRival ? [caution] : [])
})
