import { basename, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { FOREGROUND, labelsOf, noticesOf, poolConfig } from '../hosts/claude-plugin/helpers.js'
import { Claude, type ClaudeOptions, dispatch, parts } from '../rig/claude.js'
import { listFiles, readSessions } from '../rig/install-hooks.js'
import { IS_WINE } from '../rig/platform.js'
import { createGate, until } from '../rig/sandbox.js'
import { installFromAwkwardPath, useWindowsSandbox } from './helpers.js'

const useClaude = (options: ClaudeOptions) => Claude.prepare(useWindowsSandbox(), options)
const renameTool = (input: object) => ({ name: 'rename_session', id: 'rename', input })
const listSessions = async ({ box }: Claude) => JSON.parse((await box.cli(['ls', '--json'])).stdout).sessions

describe('with the plugin', () => {
  test('three sessions at once name their fan-outs from one ledger, in the user profile', async () => {
    const groups = ['a', 'b', 'c'].map((prefix) => parts(3, prefix))
    const allReady = () =>
      until(() => groups.every((_, index) => claude.model.first(`main${index}`)), undefined, 150_000)
    const fanOut = (group: string[]) => () => allReady().then(() => group.map((part) => dispatch(part, FOREGROUND)))
    const claude = await useClaude({
      script: Object.fromEntries(groups.map((group, index) => [`main${index}`, [fanOut(group)]])),
    })
    const outcomes = await Promise.all(groups.map((_, index) => claude.headless(`<<main${index}>>`)))

    const labels = Object.assign({}, ...outcomes.map(labelsOf))
    const names = groups.flat().map((part) => claude.toldName(part))
    expect(outcomes.flatMap(noticesOf)).toEqual([])
    expect(new Set(names).size).toBe(9)
    expect(groups.flat().map((part) => labels[part].split(' ')[1])).toEqual(names)
    const listing = (await claude.box.cli(['ls', '--all'])).stdout
    for (const name of names) expect(listing).toContain(name)
    expect([claude.box.exists(claude.box.ledger), claude.box.exists(claude.box.env.HOME)]).toEqual([true, false])
  })

  test('a title that is still queued when a headless run ends reaches its transcript', async () => {
    // Wine on a busy machine can take longer than the 1.5 s that Claude Code allows at its end.
    const env = IS_WINE ? { CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: '30000' } : {}
    const claude = await useClaude({
      script: { main: [renameTool({ title: 'nightly job (lead)' }), 'the answer'] },
      env,
    })
    await claude.box.cli(['setup', '--install-default-agent-permissions'])
    expect((await claude.headless()).events.at(-1)).toMatchObject({ result: 'the answer' })
    expect(JSON.parse(claude.model.last('main').results.rename.text)).toMatchObject({ status: 'queued' })
    const [transcript] = listFiles(join(claude.configFolder, 'projects')).filter((path) => path.endsWith('.jsonl'))
    const lines = claude.box.read(transcript).trim().split('\n')
    const titles = lines.map((line) => JSON.parse(line)).filter(({ type }) => type === 'custom-title')
    expect(titles).toContainEqual({
      type: 'custom-title',
      customTitle: 'nightly job (lead)',
      sessionId: basename(transcript, '.jsonl'),
    })
  })

  test("a request for approval outlasts a hook's time limit", async () => {
    const claude = await useClaude({ script: { main: [renameTool({ title: 'asked', ask_human: '14s' })] } })
    await claude.headless()
    expect(claude.model.last('main')?.results.rename.text).toContain('did not answer in time')
  })

  test('a live session holds its pin, and a killed one frees it and leaves the list', async () => {
    const script = {
      main: [dispatch('holder', FOREGROUND)],
      holder: [() => createGate().opened.then(() => 'never')],
      second: [dispatch('beside', FOREGROUND)],
      third: [dispatch('after', FOREGROUND)],
    }
    const claude = await useClaude({ script })
    claude.box.write(claude.box.config, poolConfig(['Wye', 'Avon'], { pins: { small: 'Thames' } }))
    const holding = claude.headless()
    await claude.model.heardFrom('holder')
    await claude.headless('<<second>>')
    const [{ pid }, ...others] = await listSessions(claude)
    process.kill(pid, 'SIGKILL')
    await holding
    expect([others, await listSessions(claude)]).toEqual([[], []])
    await claude.headless('<<third>>')
    expect(['holder', 'beside', 'after'].map((part) => claude.toldName(part))).toEqual([
      'Thames',
      expect.stringMatching(/^(Wye|Avon)$/),
      'Thames',
    ])
  })
})

describe('with command hooks', () => {
  /** PowerShell under Wine on a busy machine can take longer to start than a hook is given. */
  function allowSlowHooks({ box, settings }: Claude) {
    box.write(settings, box.read(settings).replaceAll('"timeout": 10', '"timeout": 100'))
  }

  test.each([[[]], [['--name']]])('installed with %j, a fan-out is named', async (flags) => {
    const main = [parts(2).map((part) => dispatch(part, { ...FOREGROUND, description: 'map the café' }))]
    const claude = await useClaude({ plugin: false, script: { main } })
    await installFromAwkwardPath(claude.box, flags)
    allowSlowHooks(claude)
    const outcome = await claude.headless()

    const names = parts(2).map((part) => claude.toldName(part))
    expect(new Set(names).size).toBe(2)
    const { agents } = readSessions(claude.box)[0]
    expect(agents.map(({ name, state }) => [name, state]).sort()).toEqual(
      names.map((name) => [name, 'completed']).sort(),
    )
    const labels = names.map((name) => (flags.length > 0 ? `🧭 ${name} · map the café` : 'map the café'))
    expect(parts(2).map((part) => labelsOf(outcome)[part])).toEqual(labels)
  })

  test("doctor passes, and uninstall leaves nothing, in the profile's own .claude", async () => {
    const box = useWindowsSandbox()
    const settings = join(box.home, '.claude/settings.json')
    const cli = await installFromAwkwardPath(box, [])
    expect(box.exists(settings)).toBe(true)
    const { code, stdout } = await cli('doctor')
    expect(stdout).not.toContain('[FAIL]')
    expect([code, stdout]).toEqual([0, expect.stringMatching(/\[PASS\] claude +Claude Code \d.*command hooks/)])
    await cli('hook', 'uninstall')
    expect(box.exists(settings)).toBe(false)
  })
})
