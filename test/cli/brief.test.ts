import { expect, test } from 'vitest'
import { addSession, idOf, makeAgent } from '../core/rename/world.js'
import { useSandbox } from '../rig/use.js'

test('ls --brief prints the same line as a program of its own and through the parser, and nothing when all is quiet', async () => {
  const box = useSandbox()
  const askBothWays = () => Promise.all([box.cli(['ls', '--brief']), box.cli(['ls', '--no-bell', '--brief'])])
  const printing = (stdout: string) => Array(2).fill({ code: 0, stdout, stderr: '' })
  expect(await askBothWays()).toEqual(printing(''))
  await addSession(box, idOf('a'), 'one', { route: 'plugin', agents: [makeAgent('Hudson')] })
  await addSession(box, idOf('b'), 'two', { route: 'hooks', agents: [makeAgent('Nansen')] })
  expect(await askBothWays()).toEqual(printing('2 running\n'))
  expect(await box.cli(['ls', '--brief', '--json'])).toMatchObject({ code: 2, stdout: '' })
})
