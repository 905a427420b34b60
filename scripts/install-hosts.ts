/** Installs the pinned host programs unless they are there. With `--claude-only`, just what the demo needs. */
import { execSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'

const FOLDER = 'test/hosts'
const STAMP = `${FOLDER}/node_modules/.installed`

const isClaudeOnly = process.argv.includes('--claude-only')
const everything = createHash('sha256')
  .update(fs.readFileSync(`${FOLDER}/package-lock.json`))
  .digest('hex')
const wanted = isClaudeOnly ? `${everything} claude` : everything
const present = fs.existsSync(STAMP) ? fs.readFileSync(STAMP, 'utf8') : ''

if (present !== wanted && present !== everything) {
  console.error(`Installing ${isClaudeOnly ? 'Claude Code' : 'the host programs'} into ${FOLDER}/node_modules.`)
  const scope = isClaudeOnly ? '--omit=dev' : '--include=dev'
  // Not `npm ci`: it refuses a lockfile that lacks the builds for other platforms, as this one does for OpenCode.
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error']
  // Through a shell, since on Windows npm is a batch file.
  execSync(['npm install --no-save', scope, ...quietly].join(' '), { cwd: FOLDER, stdio: 'inherit' })
  fs.writeFileSync(STAMP, wanted)
}
