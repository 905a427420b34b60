import { once } from 'node:events'
import fs from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { ROOT, sleep, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

/** Says "ready", waits for its input to end, then draws and prints one name at a time. */
const WRITER = `
import fs from 'node:fs'
import { allocate, Ledger, Registry } from '${pathToFileURL(ROOT)}/dist/index.js'
const [registry, ledger] = [Registry.load(), new Ledger('state/ledger.json')]
fs.writeSync(2, 'ready')
for await (const _ of process.stdin);
for (let left = Number(process.argv[2]); left > 0; left--) fs.writeSync(1, allocate('debug', 1, registry, { ledger }) + '\\n')
`

async function startWriters(box, count, draws) {
  const names = []
  const script = box.write('writer.mjs', WRITER)
  const writers = Array.from({ length: count }, () => box.start(process.execPath, [script, String(draws)]))
  const ends = writers.map((writer) => once(writer, 'close'))
  for (const writer of writers) writer.stdout.on('data', (text) => names.push(...String(text).trim().split('\n')))
  await Promise.all(writers.map((writer) => once(writer.stderr, 'data')))
  for (const writer of writers) writer.stdin.end()
  return { names, writers, ended: Promise.all(ends) }
}

test('64 processes released together on one ledger draw no name twice', async () => {
  const box = useSandbox()
  const { names, ended } = await startWriters(box, 64, 5)
  expect((await ended).map(([code]) => code)).toEqual(Array(64).fill(0))
  expect([names.length, new Set(names).size]).toEqual([320, 320])
  expect(box.readJson('state/ledger.json').debug.total_allocated).toBe(320)
  expect(fs.readdirSync(box.path('state'))).toEqual(['ledger.json'])
})

test('writers killed at any point cause no duplicate and no stall, and the next write sweeps up', async () => {
  const box = useSandbox()
  const { names, writers, ended } = await startWriters(box, 24, Number.POSITIVE_INFINITY)
  for (const [index, writer] of writers.entries()) {
    const before = names.length
    await until(() => names.length > before)
    await sleep((index * 7) % 11)
    writer.kill('SIGKILL')
  }
  expect((await ended).map(([, signal]) => signal)).toEqual(Array(24).fill('SIGKILL'))
  box.write('state/ledger.json.pending-of-a-killed-writer', '{"debug": {"us')

  const last = await box.cli(['allocate', '--category', 'debug', '--ledger', 'state/ledger.json'])
  expect(last.code).toBe(0)
  expect(new Set([...names, last.stdout.trim()]).size).toBe(names.length + 1)
  expect(fs.readdirSync(box.path('state'))).toEqual(['ledger.json'])
})
