import { join } from 'node:path'
import { expect, test } from 'vitest'
import { dispatch, parts, sendMessage } from '../../rig/claude.js'
import { createGate } from '../../rig/sandbox.js'
import { FOREGROUND, labelsOf, noticesOf, poolConfig, useClaude } from './helpers.js'

test('a name that the model chose, and a dispatch from `assign`, are left alone and never drawn', async () => {
  const script = { main: [] }
  const claude = await useClaude({ script })
  claude.box.write(claude.box.config, poolConfig(['Wye', 'Avon']))
  const [assigned] = JSON.parse(
    (await claude.box.cli(['assign', '--task', 'task <<b>>', '--pin', 'small=Avon'])).stdout,
  )
  const named = [
    dispatch('a', { name: 'Wye' }),
    // A finish notice would quote its description, and the cue in that would make the main agent play its part.
    dispatch('b', { description: assigned.description, prompt: assigned.prompt, ...FOREGROUND }),
  ]
  script.main.push(named, dispatch('c'))
  const labels = labelsOf(await claude.headless())
  expect(labels).toMatchObject({ a: 'task a', b: assigned.description })
  expect(claude.toldName('a')).toBeUndefined()
  expect(claude.model.first('b').heard.match(/You are \*\*/g)).toHaveLength(1)
  expect(claude.toldName('c')).toMatch(/^(Wye|Avon)-2$/)
})

test('a label that the model copied from an earlier agent is replaced', async () => {
  const claude = await useClaude({
    script: { main: [dispatch('a', FOREGROUND), dispatch('b', { description: '🌊 Wye · task b' })] },
  })
  claude.box.write(claude.box.config, poolConfig(['Wye']))
  expect(labelsOf(await claude.headless())).toEqual({ a: '🌊 Wye · task a', b: '🌊 Wye-2 · task b' })
})

test("when the model gives a live agent's nickname to another, the user is told and each keeps its own report", async () => {
  const gate = createGate()
  const script = {
    main: [
      dispatch('ours', { run_in_background: true }),
      dispatch('theirs', { name: 'Wye', ...FOREGROUND }),
      sendMessage('Wye', '<<more>>'),
      dispatch('next', FOREGROUND),
    ],
    ours: [() => gate.opened.then(() => 'done ours')],
    next: [
      () => {
        gate.open()
        return 'done next'
      },
    ],
  }
  const claude = await useClaude({ script })
  claude.box.write(claude.box.config, poolConfig(['Wye']))
  const outcome = await claude.headless()
  const { heard, results } = claude.model.last('main')
  expect(noticesOf(outcome)).toEqual([
    `named-subagents: A new agent came named "Wye", the nickname of ${claude.model.first('ours').agentId}. Address the two by id.`,
  ])
  expect(results.toolu_theirs.text).not.toContain('[Wye]')
  expect(heard).toMatch(/\[Wye\]\s+done ours/)
  expect(claude.model.first('more').agentId).toBe(claude.model.first('theirs').agentId)
  expect(claude.toldName('next')).toBe('Wye-2')
})

test("a draw skips installed agents and a peer's title that appears mid-session, beside a half-written record", async () => {
  const appear = () => {
    claude.box.write(join(claude.configFolder, 'sessions/900001.json'), { name: 'hudson' })
    claude.box.write(join(claude.configFolder, 'sessions/900002.json'), '{"name":"Av')
    return dispatch('b', FOREGROUND)
  }
  const claude = await useClaude({
    script: { main: [dispatch('a', { description: 'map it', subagent_type: 'Explore', ...FOREGROUND }), appear] },
  })
  claude.box.write(claude.box.config, {
    categories: { small: { names: ['Hudson', 'Avon', 'Tamar'], keywords: ['task'] } },
  })
  claude.box.write('.claude/agents/team/one.md', '\ufeff---\r\nname: avon\r\ndescription: Use when: asked\r\n---\r\n')
  claude.box.write(join(claude.configFolder, 'agents/two.md'), '---\nname: Tamar\ndescription: x\n---\n')
  expect(noticesOf(await claude.headless())).toEqual([])
  expect(claude.toldName('b')).toMatch(/^(Hudson|Avon|Tamar)-2$/)
})

test('a pin goes to one live agent on the machine, and to another process once that agent is done', async () => {
  const gate = createGate()
  const script = {
    main: [parts(2).map((part) => dispatch(part))],
    p0: [() => gate.opened.then(() => 'done')],
    p1: [() => gate.opened.then(() => 'done')],
    second: [dispatch('b')],
    third: [dispatch('c')],
  }
  const claude = await useClaude({ script })
  claude.box.write(claude.box.config, poolConfig(['Wye', 'Avon'], { pins: { small: 'Mary Anning' } }))
  const first = claude.headless()
  await Promise.all(parts(2).map((part) => claude.model.heardFrom(part)))
  await claude.headless('<<second>>')
  gate.open()
  await first
  await claude.headless('<<third>>')
  expect(['p0', 'p1', 'b'].map((part) => claude.toldName(part)).sort()).toEqual(['Avon', 'MaryAnning', 'Wye'])
  expect(claude.toldName('c')).toBe('MaryAnning')
})

test("the user's config is found through XDG_CONFIG_HOME, a project's is never read, and the bio comes on request", async () => {
  const env = { NAMED_SUBAGENTS_CWD_CONFIG: '1', NAMED_SUBAGENTS_HOOK_BIO: '1' }
  const claude = await useClaude({
    script: { main: [dispatch('a', { subagent_type: 'Explore', description: 'map it' })] },
    env,
  })
  claude.box.env.XDG_CONFIG_HOME = join(claude.box.dir, 'xdg')
  const config = { pins: { explore: 'Wye' }, extend: { explore: { names: ['Wye'], bios: { Wye: 'A border river' } } } }
  claude.box.write(join(claude.box.dir, 'xdg/named-subagents/config.json'), `\ufeff${JSON.stringify(config)}\r\n`)
  claude.box.write('.named-subagents.json', { pins: { explore: 'Intruder' } })
  await claude.headless()
  expect(claude.model.first('a').heard).toContain(
    'Go on. <<a>>\n\nYou are **Wye** (explorers & navigators), one of the parallel agents in this run.\n' +
      'Your namesake: A border river',
  )
})
