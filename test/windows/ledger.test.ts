import { once } from 'node:events'
import fs from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { ROOT } from '../rig/sandbox.js'
import { useWindowsSandbox } from './helpers.js'

const WRITERS = 4
const DRAWS = 60

const WRITER = `
import fs from 'node:fs'
import { allocate, Ledger, Registry } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}'
const [registry, ledger] = [Registry.load(), new Ledger('state/ledger.json')]
fs.writeSync(1, 'ready')
for await (const _ of process.stdin);
for (let left = ${DRAWS}; left > 0; left--) fs.appendFileSync(process.argv[2], allocate('debug', 1, registry, { ledger }) + '\\n')
`

test('several processes draw from one ledger with no error or duplicate', async () => {
  const box = useWindowsSandbox()
  const script = box.write('writer.mjs', WRITER)
  const outputs = Array.from({ length: WRITERS }, (_, index) => `names-${index}`)
  const writers = outputs.map((output) => box.start(process.execPath, [script, output]))
  const ends = Promise.all(writers.map((writer) => once(writer, 'close')))
  await Promise.all(writers.map((writer) => once(writer.stdout, 'data')))
  const errors: string[] = []
  for (const writer of writers) {
    writer.stderr.on('data', (text) => errors.push(String(text)))
    writer.stdin.end()
  }

  expect([(await ends).map(([code]) => code), errors]).toEqual([Array(WRITERS).fill(0), []])
  const names = outputs.flatMap((output) => box.read(output).trim().split('\n'))
  expect(new Set(names).size).toBe(WRITERS * DRAWS)
  expect(box.readJson('state/ledger.json').debug.total_allocated).toBe(WRITERS * DRAWS)
  expect(fs.readdirSync(box.path('state')).filter((name) => name.includes('pending'))).toEqual([])
})

test('a ledger that stays open in another program is left as it is, with the cause', async () => {
  const box = useWindowsSandbox()
  const draw = () => box.cli(['allocate', '--category', 'debug', '--ledger', 'ledger.json'])
  await draw()
  const before = box.read('ledger.json')
  const descriptor = fs.openSync(box.path('ledger.json'), 'r')
  const refused = await draw()
  fs.closeSync(descriptor)
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('EPERM') })
  expect([box.read('ledger.json'), (await draw()).code]).toEqual([before, 0])
})
