import { expect, test } from 'vitest'
import { pinName, unpinName } from '../../../src/core/commands/pin.js'
import { editName, viewEditedName } from '../../../src/core/commands/retire.js'
import { who } from '../../../src/core/commands/who.js'
import { useSandbox } from '../../rig/use.js'
import { addSession, idOf, makeAgent } from '../rename/world.js'
import { makeContext } from './context.js'

const RIVERS = { categories: { rivers: { names: ['Zöbern', 'Zwalm', 'Zwalmbeek', 'Zwettl'] } } }

test('a name is typed in any case, or by a beginning that no other shares', async () => {
  const box = useSandbox()
  box.write(box.config, RIVERS)
  const context = makeContext(box)
  const retire = (typed) => editName(context, 'retire', typed, 'rivers')
  expect(viewEditedName(context.world, await retire('zob'))).toEqual([
    'Retired Zöbern (rivers). It will not be drawn again, until you run: /names unretire Zobern',
  ])
  expect(await retire('ZWALM')).toMatchObject({ name: 'Zwalm', isChanged: true })
  expect(await retire('zwe-2')).toMatchObject({ name: 'Zwettl·2' })
  await expect(retire('zw')).rejects.toThrow('"zw" could be Zwalm, Zwalmbeek or Zwettl. Type more of the name.')
  await expect(retire('Zwattl')).rejects.toThrow('Did you mean "Zwettl"?')
  expect(box.readJson(box.ledger).rivers.retired).toEqual(['Zöbern', 'Zwalm', 'Zwettl'])
})

test('who finds every holder of a name, newest first, and one by its generation or id', async () => {
  const box = useSandbox()
  const agents = [
    makeAgent('Strabo', { startedAt: 1 }),
    makeAgent('Strabo-2', { startedAt: 3 }),
    makeAgent('scout', { startedAt: 2, formerName: 'Strabo-3' }),
    makeAgent('侦察', { startedAt: 4 }),
  ]
  await addSession(box, idOf('a'), 'auth', { agents })
  const find = async (typed) => (await who(makeContext(box), typed)).holders.map(({ agent }) => agent.name)
  expect(await find('Strabo')).toEqual(['Strabo-2', 'scout', 'Strabo'])
  expect(await find('stra')).toEqual(['Strabo-2', 'scout', 'Strabo'])
  expect(await find('strabo·2')).toEqual(['Strabo-2'])
  expect(await find('a-Strabo')).toEqual(['Strabo'])
  expect(await find('侦')).toEqual(['侦察'])
  await expect(find('s')).rejects.toThrow('could be Strabo or scout')
})

test('pin and unpin change the pins of a config and nothing else in it', async () => {
  const box = useSandbox()
  const around = (pins) =>
    `{\r\n\t"big": 12345678901234567890, "note": "a \\"pins\\": {",\r\n\t"x": {"pins": 1}${pins}\r\n}\r\n`
  box.write(box.config, around(''))
  const context = makeContext(box)
  expect(await pinName(context, { name: 'hudso' })).toMatchObject({ category: 'explore', name: 'Hudson' })
  expect(box.read(box.config)).toBe(around(',\r\n\t"pins": {\r\n\t\t"explore": "Hudson"\r\n\t}'))
  await expect(pinName(context, { name: 'hudson', category: 'debug' })).rejects.toThrow('/names unpin explore')
  await expect(pinName(context, { name: 'Zorblax' })).rejects.toThrow('put its category after it')
  await pinName(context, { name: 'Zorblax', category: 'debug' })
  await unpinName(context, 'huds')
  expect(box.readJson(box.config).pins).toEqual({ debug: 'Zorblax' })
})

test('pin makes a config where there is none, and leaves a broken one alone', async () => {
  const box = useSandbox()
  expect((await box.cli(['pin', 'Zorblax', 'debug'])).stdout).toBe(`Pinned Zorblax to debug, in ${box.config}.\n`)
  expect(box.read(box.config)).toBe('{\n  "pins": {\n    "debug": "Zorblax"\n  }\n}\n')
  box.write(box.config, '{"pins": ')
  expect(await box.cli(['pin', 'Hudson'])).toMatchObject({ code: 1, stderr: expect.stringContaining('line 1') })
  expect(box.read(box.config)).toBe('{"pins": ')
})
