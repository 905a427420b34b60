import { spawnSync } from 'node:child_process'
import type { Sandbox } from '../test/rig/sandbox.js'
import { ensure } from './measure.js'

interface Run {
  milliseconds: number
  stderr: string
}

/** Runs Node once, with an event on its standard input. It must print what is expected. */
export function runNode(box: Sandbox, args: readonly string[], event?: object, expected = ''): Run {
  const input = JSON.stringify(event ?? '')
  const options = { input, env: box.env, cwd: box.project, encoding: 'utf8' } as const
  const start = performance.now()
  const { stdout, stderr, status } = spawnSync(process.execPath, args, options)
  const milliseconds = performance.now() - start
  ensure(status === 0 && stdout.includes(expected), `${args.join(' ')} to answer, not: ${stdout}${stderr}`)
  return { milliseconds, stderr }
}
