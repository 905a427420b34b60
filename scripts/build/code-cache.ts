import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import v8 from 'node:v8'
import vm from 'node:vm'
import { escapeCodeUnit } from '../../src/core/base/text.js'
import type { TypicalRun } from './typical-runs.js'

/** One way to start a program. */
export interface Start {
  /** Fits the arguments, joined by spaces. The last start of a program has none, and takes the rest. */
  when?: RegExp
  bundle: string
  /** Without them, the bytecode is of the whole bundle. */
  runs?: readonly TypicalRun[]
}

/**
 * A program as a launcher and, for each way to start it, code and V8's bytecode for that. Compiling is half of what a
 * short process of ours costs. Without usable bytecode, Node compiles the code as usual.
 */
export function packProgram(name: string, starts: readonly Start[]): Record<string, string | Buffer> {
  const files: Record<string, string | Buffer> = {}
  const choices = starts.map(({ when, bundle, runs }, index) => {
    // ASCII is read without decoding. esbuild escapes everything but regular expressions.
    const source = `(function(require,__dirname){${bundle.replace(/[\u0080-\uffff]/g, escapeCodeUnit)}\n})`
    // V8 checks only the length of the code, so the name ties the two files together.
    const stem = `programs/${name}-${createHash('sha256').update(source).digest('hex').slice(0, 12)}`
    const [code, cache] = [`${stem}.cjs`, `${stem}-${index}.cache`]
    const bytecode = runs ? compileByRunning(source, runs) : compileWhole(source)
    Object.assign(files, { [code]: source, [cache]: Buffer.concat([bytecode, bytecode]) })
    const paths = JSON.stringify({ code, cache })
    return when ? `${when}.test(process.argv.slice(2).join(' ')) ? ${paths} :` : paths
  })
  return { ...files, [`${name}.cjs`]: writeLauncher(choices.join('\n  ')) }
}

/**
 * V8 does not check bytecode, and aborts on a damaged page. The file holds it twice, because comparing two copies
 * costs less than loading any hash. Under `--preserve-symlinks-main` a link to the launcher runs in the link's folder.
 */
function writeLauncher(choice: string): string {
  return `#!/usr/bin/env node
const fs = require('node:fs')
const { code, cache } =
  ${choice}
const filename = __dirname + '/' + code
function readBytecode() {
  if (process.version + process.platform + process.arch !== '${process.version}${process.platform}${process.arch}') return
  try {
    const copies = fs.readFileSync(__dirname + '/' + cache)
    const first = copies.subarray(0, copies.length / 2)
    if (first.length > 0 && first.equals(copies.subarray(first.length))) return first
  } catch {}
}
if (!fs.existsSync(filename) && fs.lstatSync(__filename).isSymbolicLink()) require(fs.realpathSync(__filename))
else new (require('node:vm').Script)(fs.readFileSync(filename, 'latin1'), { filename, cachedData: readBytecode() }).runInThisContext()(require, __dirname)
`
}

/** V8 would otherwise leave each function to be compiled at its first call. */
function compileWhole(source: string): Buffer {
  v8.setFlagsFromString('--no-lazy')
  const script = new vm.Script(source)
  // The bytecode is accepted only under the flags that are in force when it is written.
  v8.setFlagsFromString('--lazy')
  return script.createCachedData()
}

/** For a large program, of which a run uses little: only what these runs compile, in a home of their own. */
function compileByRunning(source: string, runs: readonly TypicalRun[]): Buffer {
  const home = fs.mkdtempSync(join(tmpdir(), 'named-subagents-build-'))
  const runner = `const fs = require('node:fs')
const cachedData = fs.existsSync('cache') ? fs.readFileSync('cache') : undefined
const script = new (require('node:vm').Script)(fs.readFileSync('source', 'latin1'), { cachedData })
process.on('exit', () => fs.writeFileSync('cache', script.createCachedData()))
script.runInThisContext()(require('node:module').createRequire(process.env.DIST + '/'), process.env.DIST)`
  const folders = { HOME: home, USERPROFILE: home, TMPDIR: home, TEMP: home, DIST: resolve('dist') }
  const env = { ...folders, CLAUDE_PID: String(process.pid) }
  try {
    for (const { args = [], event, files, prints = '' } of runs) {
      for (const [path, text] of Object.entries({ source, 'run.cjs': runner, ...files })) {
        fs.mkdirSync(dirname(join(home, path)), { recursive: true })
        fs.writeFileSync(join(home, path), text)
      }
      const input = event && JSON.stringify(event)
      const output = execFileSync(process.execPath, ['run.cjs', ...args], { cwd: home, env, input, encoding: 'utf8' })
      if (!output.includes(prints)) throw new Error(`A typical run printed no ${JSON.stringify(prints)}: ${output}`)
    }
    return fs.readFileSync(join(home, 'cache'))
  } finally {
    // On Windows the console of a program that a run has started holds the folder a moment longer.
    void fs.promises.rm(home, { recursive: true, force: true, maxRetries: 20 })
  }
}
