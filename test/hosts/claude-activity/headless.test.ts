import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { dispatch, sendMessage } from '../../rig/claude.js'
import { readAllState } from '../../rig/install-hooks.js'
import { createGate } from '../../rig/sandbox.js'
import { FOREGROUND } from '../claude-plugin/helpers.js'
import { after, bash, edit, ROUTES, useRoute, write } from './helpers.js'

const MAY_EDIT = ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash']
const BRIEF = '---\nname: brief\ndescription: Works briefly\nmaxTurns: 2\n---\nHelp.\n'
const answering = (output: object) => [{ type: 'command', command: `echo '${JSON.stringify(output)}'` }]

describe.each(ROUTES)('with %s', (_, plugin) => {
  test('each ending is told as it was, and a follow-up leaves the report', async () => {
    const script = {
      main: [
        dispatch('limit', { ...FOREGROUND, subagent_type: 'brief' }),
        ...['halted', 'failing', 'fine'].map((part) => dispatch(part, FOREGROUND)),
        () => sendMessage(claude.model.first('fine').agentId, '<<again>>'),
      ],
      limit: [bash('ls'), bash('ls'), bash('ls')],
      halted: [{ name: 'Read', input: { file_path: '.claude/agents/brief.md' } }],
      failing: [{ error: 'the scripted fault' }],
      fine: ['the report\nin two lines'],
      again: ['the reply'],
    }
    const settings = { hooks: { PostToolUse: [{ matcher: 'Read', hooks: answering({ continue: false }) }] } }
    const { claude, who } = await useRoute(plugin, { script, settings }, { '.claude/agents/brief.md': BRIEF })
    await claude.headless('<<main>>', MAY_EDIT)
    expect(await who('limit')).toMatchObject({ state: 'failed', status: 'cut_off', tokens: { input: 2400 } })
    expect(await who('halted')).toMatchObject({ state: 'stopped' })
    expect(await who('failing')).toMatchObject({
      state: 'failed',
      failure: expect.stringContaining('the scripted fault'),
      tokens: null,
    })
    expect(await who('fine')).toMatchObject({
      state: 'completed',
      report: 'the report\nin two lines',
      replies: ['the reply'],
      tokens: { input: 2400, output: 80, cached: 0 },
      cost_usd: plugin ? expect.any(Number) : null,
    })
  })

  test('edits are found through links, in worktrees and from a shell, also once the transcripts have moved', async () => {
    const isolated = { ...FOREGROUND, isolation: 'worktree' }
    const script = {
      main: [
        dispatch('a', FOREGROUND),
        [dispatch('one', isolated), dispatch('two', isolated), dispatch('idle', isolated)],
        { name: 'EnterWorktree', input: { name: 'feature' } },
      ],
      a: [...edit('ui/button.ts', 'one', '1\n1b'), bash('sed -i s/one/two/ sed.txt'), 'report of a'],
      one: [write('new.txt', 'x\n')],
      two: [write('new.txt', 'x\n')],
    }
    const files = { 'packages/ui/button.ts': 'one\n', 'sed.txt': 'one\n' }
    const settings = { bashEditDiffEnabled: true }
    const { claude, box, who, editorsOf } = await useRoute(plugin, { script, settings }, files)
    fs.symlinkSync('packages/ui', box.path('ui'))
    const { stdout } = await claude.headless('<<main>>', MAY_EDIT)
    const a = [claude.toldName('a')]
    expect([await editorsOf('ui/button.ts'), await editorsOf('packages/ui/button.ts')]).toEqual([a, a])
    // Without a terminal, the host leaves a command's changes out of a subagent's transcript.
    expect(await editorsOf('sed.txt')).toEqual(plugin ? a : [])
    expect(await who('a')).toMatchObject({ report: 'report of a', worktree: box.project })
    expect(stdout).not.toContain('both changed')
    const { worktree, files: written } = await who('one')
    expect(written).toMatchObject([{ path: join(worktree, 'new.txt'), added: 1, removed: 0 }])
    expect(new Set([box.project, worktree, (await who('two')).worktree, (await who('idle')).worktree]).size).toBe(4)
  })

  test('two agents that change one file earn one warning, and one that a hook sends back has its later edit', async () => {
    const [hasFirstEdited, hasSecondEdited] = [createGate(), createGate()]
    const [read, change] = edit('shared.txt', 'two', '2')
    const script = {
      main: [[dispatch('a', FOREGROUND), dispatch('b', FOREGROUND)]],
      a: [
        ...edit('shared.txt', 'one', '1'),
        () => Promise.all([hasFirstEdited.open(), hasSecondEdited.opened]).then(() => 'A'),
      ],
      b: [
        after(hasFirstEdited, read),
        change,
        () => Promise.resolve(hasSecondEdited.open()).then(() => 'Not yet'),
        write('late.txt', 'x\n'),
        'B',
      ],
    }
    const sendBack = {
      type: 'command',
      command: `grep -q 'message":"Not yet' && { echo 'Go on.' >&2; exit 2; }; exit 0`,
    }
    const settings = { hooks: { SubagentStop: [{ hooks: [sendBack] }] } }
    const { claude, who, editorsOf } = await useRoute(
      plugin,
      { script, settings },
      { 'shared.txt': 'one\nkept\ntwo\n' },
    )
    const { stdout } = await claude.headless('<<main>>', MAY_EDIT)
    expect(stdout).toMatch(/both changed shared\.txt/)
    expect(await editorsOf('shared.txt')).toEqual([claude.toldName('b'), claude.toldName('a')])
    expect(await who('b')).toMatchObject({ state: 'completed', report: 'B', files: [{ removed: 1 }, { added: 1 }] })
  })

  test("a session without agents has its main agent's edits on record, and one without edits leaves nothing", async () => {
    const script = { main: [write('a.txt', 'one\n'), bash('sed -i s/one/two/ sed.txt')], look: [bash('ls')] }
    const { claude, box, json } = await useRoute(
      plugin,
      { script, settings: { bashEditDiffEnabled: true } },
      { 'sed.txt': 'one\n' },
    )
    const counter = box.write(
      '../count.cjs',
      `require('fs').appendFileSync(${JSON.stringify(box.path('../starts'))}, '.')`,
    )
    box.write('../starts', '')
    box.env.NODE_OPTIONS = `--require ${counter}`
    await claude.headless('<<look>>', MAY_EDIT)
    expect(box.read('../starts')).toBe('')
    const { events } = await claude.headless('<<main>>', MAY_EDIT)
    expect(box.read('../starts')).toBe(plugin ? '' : '.')
    fs.rmSync(join(claude.configFolder, 'projects'), { recursive: true })
    const sessions = [{ id: events.at(-1).session_id }]
    expect([await json('who', 'a.txt'), await json('who', 'sed.txt')]).toMatchObject([{ sessions }, { sessions }])
    expect((await json('ls', '--all')).sessions).toHaveLength(1)
  })

  test('where the host is told to keep no transcript, no text of an edit is kept', async () => {
    const { claude, box } = await useRoute(plugin, {
      script: { main: [dispatch('a', FOREGROUND)], a: [write('a.txt', 'secret\n')] },
    })
    await claude.headless('<<main>>', [...MAY_EDIT, '--no-session-persistence'])
    expect(readAllState(box)).toContain(plugin ? 'a.txt' : claude.toldName('a'))
    expect(readAllState(box)).not.toContain('secret')
  })

  test('in auto mode the report is the one that the host accepted', async () => {
    const handBack = (input: object) => ({ name: 'SubagentHandback', input })
    const script = {
      main: [dispatch('a', FOREGROUND)],
      a: [handBack({ text: 'refused' }), handBack({ message: 'accepted' })],
    }
    const { claude, who } = await useRoute(plugin, { script })
    await claude.headless('<<main>>', ['--permission-mode', 'auto'])
    expect(await who('a')).toMatchObject({ state: 'completed', report: 'accepted', tokens: { input: 2400 } })
  })
})

test('with activity off nothing is recorded, and /names pin keeps the link and mode of that config', async () => {
  const { claude, box, who } = await useRoute(true, {
    script: { main: [dispatch('a', FOREGROUND)], a: [write('a.txt', 'one\n')] },
  })
  const real = box.write('../dotfiles/config.json', '{ "activity": false }\n')
  fs.chmodSync(real, 0o640)
  fs.mkdirSync(dirname(box.config), { recursive: true })
  fs.symlinkSync(real, box.config)
  await claude.headless('<<main>>', MAY_EDIT)
  expect(readAllState(box)).not.toContain('a.txt')
  expect(await who('a')).toMatchObject({ files: [{ added: 1 }] })

  await claude.headless('/names pin hudso')
  expect(box.readJson(real)).toEqual({ activity: false, pins: { explore: 'Hudson' } })
  expect([fs.lstatSync(box.config).isSymbolicLink(), fs.statSync(real).mode & 0o777]).toEqual([true, 0o640])
})
