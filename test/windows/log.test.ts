import { once } from 'node:events'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { parseLines } from '../../src/core/sessions/events.js'
import { ROOT } from '../rig/sandbox.js'
import { useWindowsSandbox } from './helpers.js'

const WRITERS = 6
const APPENDS = 300

const locate = (path: string) => pathToFileURL(join(ROOT, path))

const WRITER = `
import fs from 'node:fs'
import { formatLine } from '${locate('src/core/sessions/events.ts')}'
import { nodeDisk } from '${locate('src/node/disk.ts')}'
const [path, writer] = process.argv.slice(2)
fs.writeSync(1, 'ready')
for await (const _ of process.stdin);
for (let at = 0; at < ${APPENDS}; at++)
  nodeDisk.append(path, formatLine([{ type: 'noticed', text: writer + ' ' + at + ' '.repeat(at * 30), at }]))
`

test('several processes append to one log, and no event is lost or torn', async () => {
  const box = useWindowsSandbox()
  const [script, log] = [box.write('writer.mjs', WRITER), box.path('session/1-1.jsonl')]
  const writers = Array.from({ length: WRITERS }, (_, index) =>
    box.start(process.execPath, ['--import', 'tsx', script, log, String(index)], { cwd: ROOT }),
  )
  const ends = Promise.all(writers.map((writer) => once(writer, 'close')))
  await Promise.all(writers.map((writer) => once(writer.stdout, 'data')))
  for (const writer of writers) writer.stdin.end()

  expect((await ends).map(([code]) => code)).toEqual(Array(WRITERS).fill(0))
  expect(new Set(parseLines(box.read(log), 'log').events.map(({ text }) => text)).size).toBe(WRITERS * APPENDS)
})
