/**
 * Runs a command cut off from the user's own agents: an empty environment, a throwaway home and, where the system
 * allows it, private network and process namespaces. Tests, demo and benchmarks all start here.
 */
import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'

const IS_WINDOWS = process.platform === 'win32'
const PASSED_ON = ['CI', 'TERM', 'NO_COLOR', 'COLUMNS', 'KEEP_SANDBOXES', 'TEST_ROUNDS', 'TEST_CLAUDE', 'TEST_PLUGIN']
const PASSED_ON_IN_WINDOWS = ['SystemRoot', 'ComSpec', 'PATHEXT']
const LOOPBACK_UP = ['sh', '-c', 'ip link set lo up && "$@"', 'sh']

// Under /tmp whatever TMPDIR says: socket paths have little room.
const scratch = realpathSync.native(mkdtempSync(join(IS_WINDOWS ? tmpdir() : '/tmp', 'nsa-')))
const home = join(scratch, 'home')
chmodSync(scratch, 0o700)
mkdirSync(home)
const passedOn = [...PASSED_ON, ...(IS_WINDOWS ? PASSED_ON_IN_WINDOWS : [])]
const env: NodeJS.ProcessEnv = {
  ...Object.fromEntries(passedOn.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []))),
  PATH: [
    join(process.cwd(), 'node_modules/.bin'),
    dirname(process.execPath),
    process.env.PATH,
    ...(IS_WINDOWS ? [] : ['/usr/sbin', '/sbin']),
  ].join(delimiter),
  HOME: home,
  TMPDIR: scratch,
  ...(IS_WINDOWS && { USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, TEMP: scratch, TMP: scratch }),
  LANG: 'C.UTF-8',
  NAMED_SUBAGENTS_ISOLATED: '1',
  // The test of an install from git builds the package offline, from what `npm ci` has downloaded.
  TEST_NPM_CACHE: process.env.npm_config_cache ?? join(homedir(), '.npm'),
  ...(!process.stdout.isTTY && { NO_COLOR: '1' }),
}

const [program, ...args] = [...chooseNamespaces(), ...locateTool(process.argv.slice(2))] as [string, ...string[]]
const { status, error } = spawnSync(program, args, { env, stdio: 'inherit' })
if (error) console.error(error.message)
if (env.KEEP_SANDBOXES) console.error(`Kept ${scratch}`)
else rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
process.exit(status ?? 1)

/** On Windows a package's command is a batch file, which would need a shell. Node runs the script behind it instead. */
function locateTool([name = '', ...rest]: readonly string[]): string[] {
  if (!IS_WINDOWS) return [name, ...rest]
  const { bin } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'))
  return [process.execPath, join('node_modules', name, bin[name] ?? bin), ...rest]
}

/** The process namespace takes down any daemon that a host leaves behind. */
function chooseNamespaces(): string[] {
  const isRoot = process.getuid?.() === 0
  // Another user needs capabilities to bring loopback up, and then must drop them: Codex's sandbox refuses to have any.
  const asUser = isRoot ? [] : ['--map-current-user', '--keep-caps']
  const dropCapabilities = isRoot ? [] : ['setpriv', '--inh-caps=-all', '--ambient-caps=-all']
  const choices = [['--net', '--pid', '--fork', '--mount-proc', '--kill-child'], ['--net']]
  for (const choice of process.platform === 'linux' ? choices : []) {
    const options = [...asUser, ...choice, ...LOOPBACK_UP, ...dropCapabilities]
    if (spawnSync('unshare', [...options, 'true'], { env }).status === 0) return ['unshare', ...options]
  }
  console.error(
    'No private network here (unshare is missing or not permitted). Hosts get a loopback model and a dummy key.',
  )
  return []
}
