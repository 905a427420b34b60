import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import v8 from 'node:v8'
import vm from 'node:vm'
import { escapeCodeUnit } from '../../src/core/base/text.js'

/**
 * A program as three files: its code, V8's bytecode for it, and a launcher. Compiling is half of what a short
 * process of ours costs. Without usable bytecode, Node compiles the code as usual.
 */
export function packProgram(
  name: string,
  bundle: string,
  typicalRun?: readonly string[],
): Record<string, string | Buffer> {
  // ASCII is read without decoding. esbuild escapes everything but regular expressions.
  const source = `(function(require,__dirname){${bundle.replace(/[\u0080-\uffff]/g, escapeCodeUnit)}\n})`
  // V8 checks only the length of the code, so the name ties the two files together.
  const stem = `programs/${name}-${createHash('sha256').update(source).digest('hex').slice(0, 12)}`
  const bytecode = typicalRun ? compileByRunning(source, typicalRun) : compileWhole(source)
  return {
    [`${stem}.cjs`]: source,
    [`${stem}.cache`]: Buffer.concat([bytecode, bytecode]),
    [`${name}.cjs`]: writeLauncher(stem),
  }
}

/**
 * V8 does not check bytecode, and aborts on a damaged page. The file holds it twice, because comparing two copies
 * costs less than loading any hash. Under `--preserve-symlinks-main` a link to the launcher runs in the link's folder.
 */
function writeLauncher(stem: string): string {
  return `#!/usr/bin/env node
const fs = require('node:fs')
const filename = __dirname + '/${stem}.cjs'
function readBytecode() {
  if (process.version + process.platform + process.arch !== '${process.version}${process.platform}${process.arch}') return
  try {
    const copies = fs.readFileSync(__dirname + '/${stem}.cache')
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

/** For a large program, of which a run uses little: only what this run compiles, in a home of its own. */
function compileByRunning(source: string, args: readonly string[]): Buffer {
  const home = fs.mkdtempSync(join(tmpdir(), 'named-subagents-build-'))
  const runner = `const fs = require('node:fs')
const script = new (require('node:vm').Script)(fs.readFileSync('source', 'latin1'))
process.on('exit', () => fs.writeFileSync('cache', script.createCachedData()))
script.runInThisContext()(require('node:module').createRequire(process.env.DIST + '/'), process.env.DIST)`
  try {
    fs.writeFileSync(join(home, 'source'), source)
    fs.writeFileSync(join(home, 'run.cjs'), runner)
    execFileSync(process.execPath, ['run.cjs', ...args], {
      cwd: home,
      env: { HOME: home, USERPROFILE: home, DIST: resolve('dist') },
    })
    return fs.readFileSync(join(home, 'cache'))
  } finally {
    fs.rmSync(home, { recursive: true, force: true })
  }
}
