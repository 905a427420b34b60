import { expect, test } from 'vitest'
import type { AppServer } from '../../../src/hosts/codex/app-server.js'
import { renameThread } from '../../../src/hosts/codex/threads.js'

/** A server on which each of these names is written just after one of ours. */
function overwriteWith(...others: string[]) {
  const thread = { name: '', status: { type: 'idle' } }
  const call = async (method, { name }) => {
    if (method === 'thread/name/set') thread.name = others.shift() ?? name
    return { thread }
  }
  return { call } as AppServer
}

test("a name that Codex's own title overwrites is set again", async () => {
  expect(await renameThread(overwriteWith('Generated'), 't', 'Ours')).toMatchObject({ name: 'Ours' })
})

test('a name that still does not stay is a failure', async () => {
  await expect(renameThread(overwriteWith('One', 'Two'), 't', 'Ours')).rejects.toThrow('but then gave "Two" for it')
})
