import { expect, test } from 'vitest'
import { listAudit, viewAudit } from '../../../src/core/commands/audit.js'
import { changePermission } from '../../../src/core/commands/permissions.js'
import { rename } from '../../../src/core/commands/rename.js'
import { prepareRenaming } from '../../../src/node/renaming.js'
import { useSandbox } from '../../rig/use.js'
import { addSession, idOf } from '../rename/world.js'
import { makeContext, makeScreen } from './context.js'

test("a person's failed grant is audited, and its remedy is one that they have", async () => {
  const context = makeContext(useSandbox(), { words: ['permissions', 'grant', 'nobody', 'self.rename'] })
  await expect(changePermission(context, 'grant', 'nobody', 'self.rename')).rejects.toThrow('`/names ls` shows them.')
  expect(viewAudit(makeScreen(80), (await listAudit(context)).entries)).toEqual([
    expect.stringMatching(/^\d\d-\d\d \d\d:\d\d {2}permissions grant by human: not found$/),
    '  /names permissions grant nobody self.rename',
  ])
})

test('a person and an agent are each refused in their own words', async () => {
  const box = useSandbox()
  const { id } = await addSession(box, idOf('a'), 'lead')
  const person = makeContext(box)
  const agent = makeContext(box, { findCaller: () => ({ kind: 'agent', session: { host: 'claude', id } }) })
  const delivery = prepareRenaming(person.world, [], { announce() {} })
  await expect(rename(person, delivery, { title: 'a\n', target: 'lead' })).rejects.toThrow(/^"a\\n" cannot be a title/)
  await expect(rename(agent, delivery, { title: 'a/b' })).rejects.toThrow(/^REJECTED/)
  await expect(rename(agent, delivery, { title: 'ab' })).rejects.toThrow(
    `To allow it, the human runs this: /names permissions grant ${id} self.rename`,
  )
})
