import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { toListingJson, toWhoJson } from '../../src/cli/json-views.js'
import { listSessions } from '../../src/core/commands/ls.js'
import { who } from '../../src/core/commands/who.js'
import { findReader } from '../../src/hosts/readers.js'
import { makeContext } from '../core/commands/context.js'
import { readAllState } from '../rig/install-hooks.js'
import type { Adapter, PlayedWork } from './adapter.js'
import { useMachine, wade } from './suite.js'

type Verb = keyof PlayedWork

/** A session in which the agent Wye has begun, and what the CLI's JSON says of it. */
async function useAgent(adapter: Adapter) {
  const { box, start } = useMachine(adapter, {}, ['Wye'])
  const host = await start()
  const agent = await host.dispatch(wade())
  const context = makeContext(box, { findReader })
  const readSession = async () => toListingJson(await listSessions(context)).sessions[0]
  const ask = async (word) => toWhoJson(await who(context, word))
  /** A plugin writes behind, so every answer is polled. */
  const soon = (read) => (wanted) => expect.poll(read, { interval: 10, timeout: 20_000 }).toMatchObject(wanted)
  return {
    box,
    host,
    agent,
    expectSession: soon(readSession),
    expectListed: soon(async () => (await readSession())?.agents[0]),
    expectCard: soon(async () => (await ask('Wye')).agents[0]),
    expectEditors: (path, wanted) => soon(() => ask(box.path(path)))(wanted),
    edit(editor, path, before, after) {
      return host.edit(editor, box.write(path, `${after}\n`), `${before}\n`, `${after}\n`)
    },
  }
}

/** What `ls` and `who` must say of each thing that can happen. `cannot` says why the host has no such thing, or hides it. */
export function testTruth(title: string, adapter: Adapter, cannot: Partial<Record<Verb, string>> = {}): void {
  const given = (verb: Verb, behaviour: string, play: (scene) => Promise<unknown>): void =>
    test(behaviour, async ({ skip }) => {
      if (cannot[verb]) return skip(cannot[verb])
      const scene = await useAgent(adapter)
      expect(scene.host[verb], `Play ${verb}, or say why this host cannot.`).toBeDefined()
      await play(scene)
    })

  describe(`${title} tells the truth`, () => {
    given('edit', 'an edit is known at once, and counts once however often it is read', async (scene) => {
      const { host, agent, edit, expectEditors, expectCard } = scene
      await edit(agent, 'ford.txt', 'deep', 'shallow')
      await expectEditors('ford.txt', { agents: [{ name: 'Wye' }], sessions: [] })
      await host.finish(agent, 'Found the ford.')
      await host.end()
      await expectCard({ state: 'completed', files: [{ added: 1, removed: 1 }] })
      await expectEditors('ford.txt', { agents: [{ files: [{ added: 1, removed: 1 }] }] })
    })

    given(
      'edit',
      "edits outlast a host that quits in mid-turn, and the main agent's go to its session",
      async (scene) => {
        const { host, agent, edit, expectEditors } = scene
        await edit(agent, 'ford.txt', 'deep', 'shallow')
        await edit(undefined, 'bank.txt', 'left', 'right')
        await host.end()
        await expectEditors('ford.txt', { agents: [{ name: 'Wye', state: 'stopped' }], sessions: [] })
        await expectEditors('bank.txt', { agents: [], sessions: [{ id: host.sessionId }] })
      },
    )

    given('edit', 'an edit through a link is found under both paths', async ({ box, agent, edit, expectEditors }) => {
      fs.symlinkSync(box.path('packages/app'), box.path('app'), 'junction')
      await edit(agent, 'app/ford.txt', 'deep', 'shallow')
      for (const path of ['app/ford.txt', 'packages/app/ford.txt'])
        await expectEditors(path, { agents: [{ name: 'Wye' }] })
    })

    given('remove', 'a deletion is an edit', async ({ box, host, agent, expectEditors }) => {
      await host.remove(agent, box.path('ford.txt'), 'deep\n')
      await expectEditors('ford.txt', { agents: [{ name: 'Wye', files: [{ is_deleted: true }] }] })
    })

    given('moveTranscripts', 'a transcript that has moved is found', async ({ host, agent, expectCard }) => {
      await host.finish(agent, 'Found the ford.')
      await host.moveTranscripts(agent)
      await expectCard({ report: expect.stringContaining('Found the ford.') })
    })

    given('followUp', 'the report is whole, and a reply comes after it', async ({ host, agent, expectCard }) => {
      const report = `${'Found the ford. '.repeat(20)}\nIt is "shallow".`
      await host.finish(agent, report)
      await host.followUp(agent, 'A yard deep.')
      await expectCard({ report: expect.stringContaining(report), replies: [expect.stringContaining('A yard deep.')] })
    })

    given('spend', 'tokens add up while it runs, and stay', async ({ host, agent, expectListed, expectSession }) => {
      await host.spend(agent, 100, 10)
      await host.spend(agent, 200, 20)
      await expectListed({ state: 'running', tokens: { input: 300, output: 30 } })
      await host.finish(agent, 'Found the ford.')
      await expectSession({ agents: [{ state: 'completed', tokens: { input: 300, output: 30 } }] })
    })

    given('run', 'its tool and its failures in a row are known, and no command is stored', async (scene) => {
      const { box, host, agent, expectListed } = scene
      for (const hasSucceeded of [false, true, false, false]) await (await host.run(agent, 'SECRET'))(hasSucceeded)
      const end = await host.run(agent, 'SECRET')
      const doing = { tool: expect.any(String), since: expect.any(String) }
      await expectListed({ status: 'running', doing, failures_in_a_row: 2, last_active_at: expect.any(String) })
      await end(true)
      await expectListed({ doing: null, failures_in_a_row: 0 })
      expect(readAllState(box)).not.toContain('SECRET')
    })

    given('askPermission', 'it waits for a permission until the answer', async ({ host, agent, expectListed }) => {
      const answer = await host.askPermission(agent)
      await expectListed({ state: 'running', waiting: { kind: 'permission' } })
      await answer()
      await expectListed({ status: 'running', waiting: null })
    })

    given('askQuestion', 'a session waits on a question until the answer', async ({ host, expectSession }) => {
      const answer = await host.askQuestion()
      await expectSession({ waiting: { kind: 'question' } })
      await answer()
      await expectSession({ waiting: null })
    })

    given('askReviewer', 'a request that no person sees is no wait', async ({ host, agent, expectListed }) => {
      await host.askReviewer(agent)
      await expectListed({ status: 'running', waiting: null })
    })

    given('cutOff', 'an agent that reaches a limit has not completed', async ({ host, agent, expectListed }) => {
      await host.cutOff(agent)
      await expectListed({ state: 'failed', status: 'cut_off', limit: expect.any(String) })
    })

    given('awaitOwnWork', 'one that waits on its own work has not ended', async ({ host, agent, expectListed }) => {
      await host.awaitOwnWork(agent)
      await expectListed({ state: 'running', status: 'waiting_on_own_work', waiting: null })
    })

    given('sendBack', 'one that is sent back to work runs again, and its later edits count', async (scene) => {
      const { host, agent, edit, expectListed, expectEditors } = scene
      await host.sendBack(agent)
      await edit(agent, 'ford.txt', 'deep', 'shallow')
      await expectListed({ state: 'running' })
      await expectEditors('ford.txt', { agents: [{ name: 'Wye' }] })
      await host.end()
      await expectEditors('ford.txt', { agents: [{ name: 'Wye', state: 'stopped' }] })
    })

    given(
      'beginTurn',
      'a session is idle from the end of a turn to the next',
      async ({ host, agent, expectSession }) => {
        await host.finish(agent, 'Found the ford.')
        await (await host.beginTurn())()
        await expectSession({ idle_since: expect.any(String), waiting: null })
        await host.beginTurn()
        await expectSession({ idle_since: null })
      },
    )
  })
}
