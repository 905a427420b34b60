/** Runs the Windows Node with these arguments under Wine, in a copy of the checkout, with no network but loopback. */
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { locatePart, type Part, VERSIONS } from './cache.js'

const NAMESPACES = ['--mount', '--net', '--pid', '--fork', '--mount-proc', '--kill-child']

const scratch = fs.mkdtempSync(join(tmpdir(), 'nsa-wine-'))
try {
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    encoding: 'utf8',
  })
  const files = listing.split('\0').filter((file) => fs.lstatSync(file, { throwIfNoEntry: false })?.isFile())
  for (const file of files) fs.cpSync(file, join(scratch, 'checkout', file))
  const parts = Object.keys(VERSIONS).map((part) => [part.toUpperCase(), locatePart(part as Part)])
  const env = { ...Object.fromEntries(parts), SCRATCH: scratch, PATH: '/usr/sbin:/usr/bin:/sbin:/bin' }
  const command = [...NAMESPACES, 'sh', 'scripts/wine/enter.sh', ...process.argv.slice(2)]
  const child = spawn('unshare', command, { env, stdio: 'inherit' })
  // unshare ignores gentler signals.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill('SIGKILL'))
  const [code] = await once(child, 'exit')
  process.exitCode = code ?? 1
} finally {
  fs.rmSync(scratch, { recursive: true, force: true })
}
