/**
 * Runs test/windows, or what the arguments tell vitest to run. Away from Windows it sets up Wine, and then runs
 * itself there.
 */
import { spawnSync } from 'node:child_process'

const given = process.argv.slice(2)
const TSX = 'node_modules/tsx/dist/cli.mjs'

if (process.platform === 'win32') {
  // Under Wine the hosts are in place already.
  if (!process.env.TEST_CLAUDE) run('scripts/install-hosts.ts')
  run('scripts/build.ts', '--no-types')
  run('scripts/isolated.ts', 'vitest', 'run', ...(given.length > 0 ? given : ['--project', 'windows']))
} else {
  run('scripts/wine/install.ts')
  run('scripts/wine/run.ts', TSX, 'scripts/test-windows.ts', ...given)
}

function run(...args: string[]): void {
  const { status } = spawnSync(process.execPath, [TSX, ...args], { stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}
