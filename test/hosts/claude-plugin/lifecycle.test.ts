import { join } from 'node:path'
import { expect, test } from 'vitest'
import { answerDialog, dispatch, parts, sendMessage } from '../../rig/claude.js'
import { createGate, until } from '../../rig/sandbox.js'
import { readSessions } from '../../rig/sessions.js'
import { FOREGROUND, labelsOf, poolConfig, useClaude, writeOtherMod } from './helpers.js'

const TEAMS = { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' }
const never = () => new Promise<string>(() => {})

test('a nested agent is named, and its report and id reach its own parent', async () => {
  const claude = await useClaude({ script: { main: [dispatch('a', FOREGROUND)], a: [dispatch('b', FOREGROUND)] } })
  await claude.headless()
  const child = claude.toldName('b')
  expect(child).not.toBe(claude.toldName('a'))
  expect(claude.model.last('a').results.toolu_b.text).toMatch(new RegExp(`\\[${child}\\]\\s+done b`))
  expect(claude.model.last('a').heard).toContain(
    `To message ${child}, send to its id, ${claude.model.first('b').agentId}.`,
  )
})

test('a fork is named', async () => {
  const claude = await useClaude({ script: { main: [dispatch('f', { subagent_type: 'fork' })] } })
  const terminal = await claude.open()
  await terminal.say('<<main>>')
  await claude.model.heardFrom('f')
  await terminal.waitFor(new RegExp(`Agent ".* ${claude.toldName('f')} · task f" finished`))
  await until(() => claude.model.last('main').heard.includes(`[${claude.toldName('f')}]\ndone f`))
})

test("a workflow's agents are told their names, and its script gets their answers unchanged", async () => {
  const script = `export const meta = { name: 'w', description: 'two looks', phases: [] }
    return await parallel([() => agent('secret <<a>>', { label: 'map it' }), () => agent('secret <<b>>')])`
  const claude = await useClaude({
    script: { main: [{ name: 'Workflow', input: { script } }] },
    settings: { permissions: { allow: ['Workflow'] } },
  })
  const terminal = await claude.open()
  await terminal.say('<<main>>')
  await until(() => claude.model.last('main')?.heard.includes('<result>["done a","done b"]</result>'))
  expect(new Set([claude.toldName('a'), claude.toldName('b'), undefined]).size).toBe(3)
  expect(claude.model.first('a').heard).not.toContain('Start your final report')
  await terminal.close()
  const stored = await claude.box.run('grep', ['-rh', '', claude.box.state])
  expect(stored.stdout).toContain('"task":"map it"')
  expect(stored.stdout).not.toContain('secret')
})

test("with teams on, a teammate's own dispatch still runs, and the teammate is left alone", async () => {
  const script = { main: [dispatch('mate', { name: 'scout' })], mate: [dispatch('kid', FOREGROUND)] }
  const claude = await useClaude({ script, env: TEAMS })
  await (await claude.open()).say('<<main>>')
  const result = await until(() => claude.model.last('mate')?.results.toolu_kid)
  await claude.model.heardFrom('kid')
  expect(result.isError).toBe(false)
  expect(claude.toldName('mate')).toBeUndefined()
  expect(claude.toldName('kid')).toMatch(/^\w+$/)
})

test.each(['default', 'acceptEdits', 'dontAsk'])(
  'in %s mode a message to a nickname resumes that agent, which keeps its name',
  async (mode) => {
    const script = {
      main: [
        dispatch('a', FOREGROUND),
        dispatch('b', FOREGROUND),
        () => sendMessage(claude.toldName('a').toLowerCase(), 'billing too <<more>>'),
      ],
    }
    const claude = await useClaude({ script })
    await claude.headless('<<main>>', ['--permission-mode', mode])
    expect(claude.model.first('more').agentId).toBe(claude.model.first('a').agentId)
    expect(claude.toldName('more')).toBe(claude.toldName('a'))
    expect(claude.toldName('b')).not.toBe(claude.toldName('a'))
    expect(claude.model.last('main').heard).toMatch(new RegExp(`\\[${claude.toldName('a')}\\]\\s+done more`))
  },
)

test.each(['auto', 'plan'])('in %s mode the sender is told the id, and a message to that arrives', async (mode) => {
  const resend = ({ results }) => sendMessage(/its id, (\w+)\./.exec(results.toolu_try.text)[1], 'billing too <<more>>')
  const script = {
    main: [dispatch('a', FOREGROUND), () => sendMessage(claude.toldName('a'), 'billing too', 'toolu_try'), resend],
  }
  const claude = await useClaude({ script })
  await claude.headless('<<main>>', ['--permission-mode', mode])
  expect(claude.model.first('more').agentId).toBe(claude.model.first('a').agentId)
})

test('after --continue an agent answers to its name, and no newcomer gets it even from a reset ledger', async () => {
  const script = {
    main: [dispatch('a', FOREGROUND)],
    later: [dispatch('b', FOREGROUND), sendMessage('Wye', '<<more>>')],
  }
  const claude = await useClaude({ script })
  claude.box.write(claude.box.config, poolConfig(['Wye']))
  await claude.headless()
  claude.box.write(claude.box.ledger, {})
  await claude.headless('<<later>>', ['--continue'])
  expect([claude.toldName('a'), claude.toldName('b')]).toEqual(['Wye', 'Wye-2'])
  expect(claude.model.first('more').agentId).toBe(claude.model.first('a').agentId)
  expect(claude.model.last('later').heard).toMatch(/\[Wye\]\s+done more/)
})

test.each(['/clear', '/reload-plugins'])('a running agent keeps its name across %s', async (command) => {
  const gate = createGate()
  const script = {
    main: [dispatch('a')],
    a: [() => gate.opened.then(() => 'late findings')],
    later: [dispatch('b')],
    b: [never],
  }
  const claude = await useClaude({ script })
  claude.box.write(claude.box.config, poolConfig(['Wye']))
  const terminal = await claude.open()
  await terminal.say('<<main>>')
  await terminal.waitFor(/◯ Wye +🌊 task a +[1-9]/)
  await terminal.say(command)
  await terminal.waitFor((screen) => (command === '/clear' ? !screen.includes('<<main>>') : /Reloaded/.test(screen)))
  claude.box.write(claude.box.ledger, {})
  await terminal.say('<<later>>')
  await terminal.waitFor(/◯ Wye +🌊 task a[\s\S]*◯ Wye-2 +🌊 task b/)
  gate.open()
  await until(() => claude.model.last('later').heard.includes('[Wye]\nlate findings'))
})

test('a new copy of the plugin ends what has ended meanwhile, owns up to unseen edits, and keeps the names', async () => {
  const gate = createGate()
  const script = {
    main: [[dispatch('a'), dispatch('b')]],
    a: [() => gate.opened.then(() => 'late findings')],
    b: [never],
    later: [sendMessage('Wye', '<<more>>')],
    more: [never],
  }
  const claude = await useClaude({ script })
  const { box } = claude
  box.write(box.config, { categories: { small: { names: ['Wye'], keywords: ['task a'] } } })
  const terminal = await claude.open()
  const findAgent = (task: string) =>
    readSessions(box)
      .flatMap(({ agents }) => agents)
      .find((agent) => agent.task === task)
  await terminal.say('<<main>>')
  await terminal.waitFor(/done main/)
  await terminal.say('/clear')
  await until(() => findAgent('task a')?.earlierSessionIds.length)

  // The host drops a copy with no word, and has none while the plugin lists no module.
  const path = join(box.dir, 'plugin/hosts/claude/hooks.json')
  const hooks = box.read(path)
  box.write(path, {})
  await terminal.say('/reload-plugins')
  await terminal.waitFor(/◯ general-purpose/)
  gate.open()
  await until(() => claude.model.requests.some(({ agentId, heard }) => !agentId && heard.includes('late findings')))
  expect(findAgent('task a')?.state).toBe('running')
  box.write(path, hooks)
  await terminal.say('/reload-plugins')
  await until(() => findAgent('task a')?.state === 'completed')
  expect(findAgent('task b')).toMatchObject({ state: 'running', mayHaveMoreEdits: true })

  await terminal.say('<<later>>')
  await until(() => findAgent('task a')?.run === 2)
  expect(findAgent('task a')?.name).toBe('Wye')
})

test('refused dispatches shift no name, and theirs go back to the ledger', async () => {
  const calls = [
    dispatch('denied', { subagent_type: 'Plan' }),
    dispatch('unknown', { subagent_type: 'nobody' }),
    dispatch('vetoed'),
    ...parts(3).map((part) => dispatch(part)),
  ]
  const claude = await useClaude({ script: { main: [calls] }, settings: { permissions: { deny: ['Agent(Plan)'] } } })
  claude.box.write(claude.box.config, poolConfig(['Ouse', 'Tamar', 'Wye', 'Avon', 'Itchen', 'Severn']))
  const veto = writeOtherMod(
    claude,
    `on('agent.spawn', ($, e, next) => e.prompt.includes('vetoed') ? { deny: 'no' } : next(e))`,
  )
  const outcome = await claude.headless('<<main>>', veto)
  const names = parts(3).map((part) => claude.toldName(part))
  expect(labelsOf(outcome)).toEqual(
    Object.fromEntries(parts(3).map((part, index) => [part, `🌊 ${names[index]} · task ${part}`])),
  )
  expect(claude.box.readJson(claude.box.ledger).small.used).toEqual(names.sort())
  expect(claude.model.last('main').heard.match(/nickname is/g)).toHaveLength(3)
})

test('a dispatch refused at the permission prompt frees its name for the next', async () => {
  const script = { main: [dispatch('a')], later: [dispatch('b')] }
  const claude = await useClaude({ script, settings: { permissions: { ask: ['Agent'] } } })
  claude.box.write(claude.box.config, poolConfig(['Wye']))
  const terminal = await claude.open()
  await terminal.say('<<main>>')
  await terminal.waitFor(/1\. Yes/)
  const isClaimed = () => claude.box.exists(`${claude.box.ledger}.claims/name-wye`)
  await until(isClaimed)
  await terminal.press('Escape')
  await until(() => !isClaimed())
  await terminal.say('<<later>>')
  await terminal.waitFor(/1\. Yes/)
  await answerDialog(terminal, 'Enter')
  await claude.model.heardFrom('b')
  expect([claude.toldName('a'), claude.toldName('b')]).toEqual([undefined, 'Wye'])
})

test('an interrupted agent keeps its name', async () => {
  const script = { main: [dispatch('a', FOREGROUND)], a: [never], later: [dispatch('b', FOREGROUND)] }
  const claude = await useClaude({ script, env: { CLAUDE_CODE_FORK_SUBAGENT: '0' } })
  claude.box.write(claude.box.config, poolConfig(['Wye']))
  const terminal = await claude.open()
  await terminal.say('<<main>>')
  await claude.model.heardFrom('a')
  await terminal.press('Escape')
  await terminal.waitFor(/Interrupted/)
  await terminal.say('<<later>>')
  await claude.model.heardFrom('b')
  expect([claude.toldName('a'), claude.toldName('b')]).toEqual(['Wye', 'Wye-2'])
})

test('a killed agent keeps its name, and can be resumed by it', async () => {
  const stop = async () => ({ name: 'TaskStop', input: { task_id: (await claude.model.heardFrom('a')).agentId } })
  const script = {
    main: [dispatch('a', { run_in_background: true }), stop, dispatch('b', FOREGROUND), sendMessage('Wye', '<<more>>')],
    a: [never],
  }
  const claude = await useClaude({ script })
  claude.box.write(claude.box.config, poolConfig(['Wye']))
  await claude.headless()
  expect(claude.toldName('b')).toBe('Wye-2')
  expect(claude.model.first('more').agentId).toBe(claude.model.first('a').agentId)
})

test('a waiting parent and a teammate at work again are running, and forks get nicknames', async () => {
  const gate = createGate()
  const hold = () => gate.opened.then(() => 'All is well.')
  const claude = await useClaude({
    env: TEAMS,
    script: {
      main: [[dispatch('parent'), dispatch('mate', { name: 'mate' })]],
      parent: [dispatch('child'), 'I wait.'],
      child: [hold],
      wake: [sendMessage('mate', '<<second>>')],
      second: [hold],
      dig: [hold],
      aside: [hold],
    },
  })
  claude.box.write('.claude/skills/dig/SKILL.md', '---\nname: dig\ndescription: digs\ncontext: fork\n---\n<<dig>>')
  const listAgents = async () =>
    JSON.parse((await claude.box.cli(['ls', '--all', '--json'])).stdout).sessions[0]?.agents ?? []
  const hasStates = (wanted: Record<string, string>) =>
    until(
      async () => {
        const agents = await listAgents()
        return Object.entries(wanted).every(([task, state]) =>
          agents.some((agent) => agent.task === task && agent.state === state),
        )
      },
      async () => `${JSON.stringify(wanted)} in ${JSON.stringify(await listAgents())}`,
    )
  const terminal = await claude.open()
  await terminal.say('<<main>>')
  await terminal.waitFor(/waiting on 1 subagent/)
  await hasStates({ 'task mate': 'completed' })
  await terminal.say('<<wake>>')
  await claude.model.heardFrom('second')
  await terminal.say('/dig')
  await claude.model.heardFrom('dig')
  await terminal.say('/subtask look aside <<aside>>')
  await claude.model.heardFrom('aside')

  await hasStates({ 'task parent': 'running', 'task mate': 'running', '/dig': 'running', '/subtask': 'running' })
  await terminal.waitFor(
    new RegExp(`◯ ${claude.toldName('dig')} .*/dig[\\s\\S]*◯ ${claude.toldName('aside')} .*look aside`),
  )
  gate.open()
  await hasStates({
    'task parent': 'completed',
    'task mate': 'completed',
    '/dig': 'completed',
    '/subtask': 'completed',
  })
})
