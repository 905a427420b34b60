import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readAuditLog } from '../../core/rename/world.js'
import { answerDialog, CLAUDE, CLAUDE_BEFORE_MODS, type Claude, dispatch } from '../../rig/claude.js'
import { installHooks, listFiles } from '../../rig/install-hooks.js'
import { CLI, createGate, until } from '../../rig/sandbox.js'
import { FOREGROUND, useClaude } from '../claude-plugin/helpers.js'

const TOOL = 'rename_session'
const settings = { permissions: { allow: ['Bash'] } }

const PERSONS_TITLES = ['修复登录问题 🐛', '/exit @a.ts !`touch ran` $(touch ran) $ARGUMENTS <b>&amp; "q" \\']

const useTool = (id: string, input: object) => ({ name: TOOL, id, input })
const useCli = (id: string, args: string, prefix = '') => ({
  name: 'Bash',
  id,
  input: { command: `${prefix} node ${CLI} ${args}` },
})
const showsTitle = (title: string) => (screen: string) => screen.includes(` ${title} ─`)

async function listSessions({ box }: Claude) {
  return JSON.parse((await box.cli(['ls', '--json'])).stdout).sessions
}

/** An interactive session, and the human's `rename` for it. */
async function open(claude: Claude, args: string[] = []) {
  const terminal = await claude.open(args)
  // The prompt shows before the plugin has loaded.
  const isReady = ({ pid, route }) => pid === terminal.pid && (route === 'plugin' || !claude.box.exists('../plugin'))
  const { id } = await until(async () => (await listSessions(claude)).find(isReady))
  const rename = async (title: string, ...flags: string[]) =>
    JSON.parse((await claude.box.cli(['rename', title, '--target', id, '--json', ...flags])).stdout)
  return { terminal, id, rename }
}

const resultOf = (claude: Claude, id: string) =>
  until(() => claude.model.requests.findLast(({ results }) => results[id])?.results[id].text)

describe('with the plugin', () => {
  test.each([
    ['the tool', 'default', (id) => useTool(id, { title: 'billing (lead)' })],
    ['the tool', 'auto', (id) => useTool(id, { title: 'billing (lead)' })],
    ['the CLI', 'default', (id) => useCli(id, 'rename "billing (lead)" --json')],
  ])('through %s in %s mode, an agent is refused, is granted and renames itself', async (_, mode, call) => {
    const claude = await useClaude({ script: { first: [call('no')], second: [call('yes')] }, settings })
    const { terminal } = await open(claude, ['--permission-mode', mode])
    await terminal.say('<<first>>')
    const grant = /(?:named-subagents|\/names) (permissions grant [\w-]+ self\.rename)/.exec(
      await resultOf(claude, 'no'),
    )?.[1]
    await terminal.waitFor(/done first/)
    await claude.box.cli(grant?.split(' ') ?? [])
    await terminal.say('<<second>>')
    expect(await resultOf(claude, 'yes')).toContain('"status":"queued"')
    await terminal.waitFor(showsTitle('billing (lead)'))
    expect(await terminal.title()).toContain('billing (lead)')
  })

  test('an idle session takes a title with its draft intact, after /clear too, and never a bad one', async () => {
    const claude = await useClaude({ script: {} })
    // The host reports a changed file in its own spelling, without the doubled slash that this makes.
    claude.box.env.XDG_STATE_HOME = join(claude.box.home, '.local/state/')
    const { terminal, id, rename } = await open(claude)
    await terminal.type('half a thought')
    expect(await rename('first')).toMatchObject({ ok: true })
    expect(await terminal.waitFor(showsTitle('first'))).toMatch(/❯.half a thought\n/)

    const inbox = join(claude.box.state, `sessions/claude-${id}/title-request.json`)
    claude.box.write(inbox, { version: 1, title: 'x\n/exit', replaces: 'first', at: 1 })
    await until(() => !claude.box.exists(inbox))
    expect(await terminal.screen()).not.toContain('/exit')

    await terminal.press('C-u')
    await terminal.say('/clear')
    const cleared = await until(async () =>
      (await listSessions(claude)).find((session) => session.id !== id && session.route),
    )
    await claude.box.cli(['rename', 'second', '--target', cleared.id])
    await terminal.waitFor(showsTitle('second'))
    expect([(await listSessions(claude)).length, claude.model.requests]).toEqual([1, []])
  })

  test("a person's title arrives as text, from the CLI and from /names", async () => {
    const claude = await useClaude({ script: {} })
    const { terminal, rename } = await open(claude)
    const has = (title: string) =>
      until(
        async () => (await listSessions(claude))[0].title === title,
        () => terminal.screen(),
      )
    claude.box.write('a.ts', 'attached')
    for (const title of [...PERSONS_TITLES, 'a  b\u3000c', '修'.repeat(200)]) {
      expect(await rename(title)).toMatchObject({ ok: true })
      await has(title)
    }
    await terminal.say("/names rename fix: don't break Bob's #412")
    await terminal.waitFor(showsTitle("fix: don't break Bob's #412"))
    expect([claude.model.requests, claude.box.exists('ran')]).toEqual([[], false])
  })

  test("a busy session takes it when the turn ends, unless the human's /rename came later", async () => {
    const gates = { one: createGate(), two: createGate() }
    const hold = (part) => [() => gates[part].opened.then(() => `done ${part}`)]
    const claude = await useClaude({ script: { one: hold('one'), two: hold('two') } })
    const { terminal, rename } = await open(claude)
    await terminal.say('<<one>>')
    await claude.model.heardFrom('one')
    expect(await rename('waited')).toMatchObject({ status: 'queued' })
    gates.one.open()
    await terminal.waitFor(showsTitle('waited'))

    await terminal.say('<<two>>')
    await claude.model.heardFrom('two')
    await rename('overruled')
    await terminal.say('/rename mine')
    await terminal.waitFor(showsTitle('mine'))
    gates.two.open()
    await terminal.waitFor(/done two/)
    await terminal.say('<<three>>')
    await terminal.waitFor(/done three/)
    expect(await listSessions(claude)).toEqual([expect.objectContaining({ title: 'mine' })])
  })

  test('a session stays within reach after /resume, beside `-p --continue`, and from another config folder', async () => {
    const claude = await useClaude({ script: {} })
    const { terminal, id, rename } = await open(claude)
    await terminal.say('<<one>>')
    await terminal.waitFor(/done one/)
    await terminal.say('/clear')
    await until(async () => (await listSessions(claude))[0]?.id !== id)
    await terminal.say(`/resume ${id}`)
    await until(async () => (await listSessions(claude)).some((session) => session.id === id && session.route))
    await rename('resumed')
    await terminal.waitFor(showsTitle('resumed'))

    await claude.headless('<<beside>>', ['--resume', id])
    const env = { CLAUDE_CONFIG_DIR: claude.box.path('elsewhere') }
    expect(await claude.box.cli(['rename', 'still here', '--target', id], { env })).toMatchObject({ code: 0 })
    await terminal.waitFor(showsTitle('still here'))
  })

  test('after Esc a request for approval is withdrawn, and a title comes quietly with the next prompt', async () => {
    const claude = await useClaude({ script: { main: [useTool('ask', { title: 'asked', ask_human: '200s' })] } })
    const { terminal, rename } = await open(claude)
    const countRequests = async () =>
      JSON.parse((await claude.box.cli(['approve', '--list', '--json'])).stdout).requests.length
    await terminal.say('<<main>>')
    await terminal.waitFor(/2\. Allow/)
    await rename('afterwards')
    // The first Escape closes the dialog, and the second ends the turn.
    await terminal.press('Escape')
    await terminal.waitFor(/esc to interrupt/)
    await terminal.press('Escape')
    await terminal.waitFor(/Interrupted/)
    await until(async () => (await countRequests()) === 0)
    await terminal.say('<<next>>')
    expect(await terminal.waitFor(showsTitle('afterwards'))).not.toContain('could not be applied')
  })

  test('an owner renames a member, the member cannot rename the owner, and a race has one winner', async () => {
    const script = {
      owner: [useTool('owner', { title: 'worker', target: 'two' })],
      member: [useTool('member', { title: 'boss', target: 'one' })],
    }
    const claude = await useClaude({ script, settings })
    const [one, two] = [await open(claude, ['--name', 'one']), await open(claude, ['--name', 'two'])]
    await claude.box.cli(['group', 'create', 'team', '--owner', 'one', '--member', 'two'])
    await one.terminal.say('<<owner>>')
    await two.terminal.say('<<member>>')
    expect(await resultOf(claude, 'owner')).toContain(`"caller_conv":"${one.id}"`)
    expect(await resultOf(claude, 'member')).toContain('not_permitted')
    await two.terminal.waitFor(showsTitle('worker'))

    const replies = await Promise.all([one.rename('prize'), two.rename('prize')])
    expect(replies.map(({ error }) => error).sort()).toEqual(['title_taken', undefined])
    await (replies[0].ok ? one : two).terminal.waitFor(showsTitle('prize'))
  })

  test("the host's own permission rules hold over the tool", async () => {
    const claude = await useClaude({
      script: { main: [useTool('own', { title: 'x' })] },
      settings: { permissions: { ask: [TOOL] } },
    })
    await claude.headless()
    expect([claude.model.last('main')?.results.own.isError, await readAuditLog(claude.box)]).toEqual([true, []])
  })

  test('a subagent cannot retitle its session, nor an agent grant itself anything', async () => {
    const unmarked = 'env -i HOME=$HOME PATH=$PATH'
    const script = {
      main: [
        dispatch('a', FOREGROUND),
        useCli('grant', 'permissions grant default agent.rename', unmarked),
        useTool('bad', { title: 'a\n/exit' }),
        useCli('own', 'rename mine --json'),
      ],
      a: [useTool('tool', { title: 'sub' }), useCli('cli', 'rename sub')],
    }
    const claude = await useClaude({ script, settings })
    await claude.box.cli(['setup', '--install-default-agent-permissions'])
    expect((await claude.headless()).code).toBe(0)
    for (const id of ['tool', 'cli']) expect(await resultOf(claude, id)).toContain('A subagent is not its session')
    expect(await resultOf(claude, 'grant')).toContain('Only the human')
    expect(await resultOf(claude, 'bad')).toContain('REJECTED')
    expect(await resultOf(claude, 'own')).toContain('"ok":true')
    const subagents = (await readAuditLog(claude.box)).flatMap(({ caller }) => caller.subagent ?? [])
    expect(subagents).toEqual(Array(2).fill(claude.model.first('a')?.agentId))
  })

  test.each([
    ['the tool', useTool('ask', { title: 'asked', ask_human: '120s' })],
    ['the CLI', useCli('ask', 'rename asked --ask-human 100s')],
  ])('asked through %s, the human approves in a dialog', async (_, call) => {
    const claude = await useClaude({ script: { main: [call] }, settings })
    const { terminal } = await open(claude)
    await terminal.say('<<main>>')
    await terminal.waitFor(/rename this session to "asked"\?[\s\S]*2\. Allow/)
    await answerDialog(terminal, '2')
    await terminal.waitFor(showsTitle('asked'))
  })

  test("headless, the title is stored and the run's result is left alone", async () => {
    const claude = await useClaude({ script: { main: [useTool('own', { title: 'nightly job' }), 'the answer'] } })
    await claude.box.cli(['setup', '--install-default-agent-permissions'])
    const { events } = await claude.headless()
    expect(events.filter(({ type }) => type === 'result').map(({ result }) => result)).toEqual(['the answer'])
    await (await claude.open(['--resume', events[0].session_id as string])).waitFor(showsTitle('nightly job'))
  })

  test('headless under managed settings, a title is promised for the end only, and comes then', async () => {
    const claude = await useClaude({ script: { main: [useTool('own', { title: 'nightly job' })] } })
    await claude.box.cli(['setup', '--install-default-agent-permissions'])
    const policy = JSON.stringify({ strictPluginOnlyCustomization: ['hooks'] })
    const { events } = await claude.headless('<<main>>', ['--managed-settings', policy])
    expect(await resultOf(claude, 'own')).toContain('only when the session ends')
    const transcript = listFiles(claude.configFolder).find((path) => path.endsWith(`${events[0].session_id}.jsonl`))
    expect(claude.box.read(transcript)).toContain('"customTitle":"nightly job"')
  })

  test('a headless session that goes on takes the title at its next prompt', async () => {
    const look = async () => {
      await until(async () => (await listSessions(claude))[0].title === 'nightly job')
      return 'seen'
    }
    const reportOnceIdle = async () => {
      const transcripts = () => listFiles(join(claude.configFolder, 'projects')).map((path) => claude.box.read(path))
      await until(() => transcripts().some((text) => text.includes('"text":"waiting"')))
      return 'found'
    }
    const main = [[dispatch('a'), useTool('own', { title: 'nightly job' })], 'waiting', look]
    const claude = await useClaude({ script: { main, a: [reportOnceIdle] } })
    await claude.box.cli(['setup', '--install-default-agent-permissions'])
    expect((await claude.headless()).events.at(-1)).toMatchObject({ result: 'seen' })
  })

  test('where a site keeps the file watch from the plugin, an idle session still takes its title', async () => {
    const claude = await useClaude({ script: {} })
    const register = join(claude.box.dir, 'plugin/hosts/claude/mod/register.ts')
    claude.box.write(register, claude.box.read(register).replace("'classic.SessionStart'", "'classic.Setup'"))
    const { terminal, rename } = await open(claude)
    for (const title of ['first', 'second']) {
      await rename(title)
      await terminal.waitFor(showsTitle(title))
    }
  })

  test("headless, a request outlasts a hook's time limit, and silence is no", async () => {
    const claude = await useClaude({
      script: { main: [useTool('ask', { title: 'asked', ask_human: '12s' })] },
      settings,
    })
    await claude.headless()
    expect(await resultOf(claude, 'ask')).toContain('did not answer in time')
  })

  test("ls and who know the plugin's agents, until it is killed", async () => {
    const claude = await useClaude({ script: { main: [dispatch('a', { description: 'map the auth module' })] } })
    const { terminal } = await open(claude)
    await terminal.say('<<main>>')
    await terminal.waitFor(/finished/)
    const name = claude.toldName('a') as string
    await until(async () =>
      new RegExp(`└─ 🧭 ${name} .* completed`).test((await claude.box.cli(['ls', '--all'])).stdout),
    )
    const { agents } = JSON.parse((await claude.box.cli(['who', name, '--json'])).stdout)
    expect(claude.box.read(agents[0].transcript)).toContain('done a')
    process.kill(terminal.pid, 'SIGKILL')
    await until(async () => (await listSessions(claude)).length === 0)
  })
})

test.each([CLAUDE, CLAUDE_BEFORE_MODS])(
  'with command hooks it comes at the next prompt, but not over a later /rename (%#)',
  async (program) => {
    const claude = await useClaude({ script: {}, plugin: false, program })
    await installHooks(claude.box, 'claude')
    const { terminal, rename } = await open(claude)
    for (const [index, title] of PERSONS_TITLES.entries()) {
      expect(await rename(title)).toMatchObject({ status: 'queued' })
      await terminal.say(`<<turn${index}>>`)
      await terminal.waitFor((screen) => showsTitle(title)(screen) && screen.includes(`done turn${index}`))
      await until(async () => (await listSessions(claude))[0].title === title)
    }
    await rename('overruled')
    await terminal.say('/rename mine')
    await terminal.waitFor(showsTitle('mine'))
    await terminal.say('<<last>>')
    expect(await terminal.waitFor(/done last/)).toContain(' mine ─')
  },
)

test('with neither, --via tmux types only when that is safe, and keeps a draft', async () => {
  const claude = await useClaude({ script: { main: [{ name: 'Bash', input: { command: 'touch x' } }] }, plugin: false })
  const { terminal, rename } = await open(claude)
  const type = (title: string) => rename(title, '--via', 'tmux')
  expect(await rename('plain')).toMatchObject({ error: 'undeliverable' })
  expect(await type('empty [prompt]')).toMatchObject({ status: 'applied' })

  await terminal.type('half a thought')
  expect(await type('over a draft')).toMatchObject({ status: 'applied' })
  await terminal.waitFor((screen) => showsTitle('over a draft')(screen) && /❯.half a thought\n/.test(screen))
  expect(claude.model.requests).toEqual([])

  await terminal.tmux('copy-mode')
  expect((await type('x')).message).toContain('copy mode')
  await terminal.press('-X', 'cancel')
  await terminal.press('C-u')
  await terminal.press('!')
  await terminal.waitFor(/\n!/)
  expect((await type('x')).message).toContain('prompt is not showing')
  await terminal.press('BSpace')
  await terminal.say('<<main>>')
  await terminal.waitFor(/Do you want/)
  expect((await type('x')).message).toContain('dialog')
  expect(claude.box.exists('x')).toBe(false)
})
