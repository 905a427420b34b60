import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Lifecycle } from '../../../src/core/lifecycle/lifecycle.js'
import { Namer } from '../../../src/core/lifecycle/namer.js'
import { FileStore } from '../../../src/node/hooks/file-store.js'
import { useSandbox } from '../../rig/use.js'
import { describeFacts, openWorld } from '../sessions/world.js'

const WISH = { role: 'Explore', description: 'map it', prompt: '' }

/** Hooks of one session. Each shares only files with the others, as a process of its own does. */
function prepare() {
  const box = useSandbox()
  const folder = join(box.state, 'queue/codex/s')
  const faults = []
  const report = (fault) => faults.push(fault)
  const startHook = () => {
    const world = openWorld(box)
    const machine = { ...world, disk: { ...world.disk } }
    const store = new FileStore(machine, 's', folder, report)
    return new Lifecycle({ machine, namer: new Namer(machine, { report }), store, session: describeFacts('s'), report })
  }
  const dispatch = async (id, hook = startHook()) => {
    await hook.reserve({ id }, WISH)
    return (await hook.start(id))?.name
  }
  return { box, folder, faults, startHook, dispatch }
}

/** Lets a sibling do its work just before the next call of a method. */
function overtake(owner, method, work) {
  const original = owner[method]
  owner[method] = async (...args) => {
    owner[method] = original
    await work()
    return original.apply(owner, args)
  }
}

test('a hook that starts while another learns the id of an agent leaves that agent one, under its name', async () => {
  const { startHook, dispatch, faults } = prepare()
  const name = await dispatch('call')
  const binding = startHook()
  overtake(binding.store, 'changeAgents', () => startHook().open())
  await binding.start('call', { agentId: 'agent' })
  const next = startHook()
  await next.open()
  expect(await next.listCalls()).toMatchObject([{ id: 'call', agentId: 'agent', name }])
  expect(await next.listAgents()).toMatchObject([{ id: 'agent', name }])
  expect(faults).toEqual([])
})

test('a hook that learns the id of an agent keeps the end that a sibling records meanwhile', async () => {
  const { startHook, dispatch } = prepare()
  await dispatch('call')
  const [binding, ending] = [startHook(), startHook()]
  overtake(binding.store, 'changeAgents', async () => {
    await ending.start('call', { agentId: 'agent' })
    await ending.finishAgent('agent', 'completed')
  })
  await binding.start('call', { agentId: 'agent' })
  expect(await binding.listAgents()).toMatchObject([{ id: 'agent', state: 'completed', endedAt: expect.any(Number) }])
})

test('a hook that ends agents does not bring back an id that a sibling has replaced meanwhile', async () => {
  const { startHook, dispatch } = prepare()
  await dispatch('call')
  const ending = startHook()
  overtake(ending.store, 'changeAgents', () => startHook().start('call', { agentId: 'agent' }))
  await ending.finish(() => 'stopped')
  expect(await ending.listAgents()).toMatchObject([{ id: 'agent' }])
})

test('a hook that starts while another cancels a refused call does not bring that call back', async () => {
  const { startHook, dispatch } = prepare()
  const name = await dispatch('refused')
  const cancelling = startHook()
  overtake(cancelling.store, 'changeAgents', () => startHook().open())
  await cancelling.cancel(() => true)
  expect(await startHook().listCalls()).toEqual([])
  expect(await dispatch('next')).toBe(name)
})

test('hooks whose list of calls was deleted take the running agents from the record', async () => {
  const { startHook, dispatch, folder } = prepare()
  const name = await dispatch('call')
  fs.rmSync(folder, { recursive: true })
  const next = startHook()
  await next.open()
  expect(await next.listCalls()).toMatchObject([{ agentId: 'call', name }])
})

test('a name that a hook draws and puts back is not written into the ledger by its sibling', async () => {
  const { box, startHook, dispatch } = prepare()
  const holder = { scope: 'codex-s', session: 'codex-s' }
  const { namer } = startHook()
  const { handle } = await namer.draw(WISH, { holder, held: [], neighbours: [] })
  const sibling = startHook()
  const { disk } = sibling.machine
  const { locate } = disk
  disk.locate = async (path) => {
    if (path === box.ledger) await namer.holdings.release(handle, holder, false)
    return locate(path)
  }
  const name = await dispatch('call', sibling)
  expect(box.readJson(box.ledger).explore).toMatchObject({ used: [name], total_allocated: 1 })
})
