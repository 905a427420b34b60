/** Builds dist/. Dependencies are bundled, so installing the package downloads nothing else. */
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { basename, dirname } from 'node:path'
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild'
import { bundledCategories } from '../src/core/themes/bundled.js'
import { nodeDisk } from '../src/node/disk.js'
import { importBuiltInsCheaply } from './build/built-ins.js'
import { bundleClaudePlugin } from './build/claude-plugin.js'
import { packProgram, type Start } from './build/code-cache.js'
import { readThemesOnDemand, THEME_FILES } from './build/theme-data.js'
import { BRIEF_RUNS, DRAWING_RUNS, HOOK_RUNS, READING_RUNS } from './build/typical-runs.js'

const OTHER_HOOKS = findHostEntries('main.ts', (key) => `hook-${key}`)

/** Programs are CommonJS, which Node starts a fifth sooner than ES modules. */
const PROGRAMS: Record<string, string> = {
  cli: 'src/cli/main.ts',
  brief: 'src/cli/brief-main.ts',
  hook: 'src/hosts/claude/hooks/main.ts',
  ...OTHER_HOOKS,
}

const MODULES: Record<string, string> = {
  index: 'src/index.ts',
  ...findHostEntries('plugin.ts', (key) => `${key}-plugin`),
}

/** Large packages get files of their own, which only the commands that need them pay to load. */
const LARGE_PACKAGES = ['jsonc-parser', 'smol-toml', 'ws', 'yaml']

/** The MCP SDK has many entry points, so it goes apart together with the one module that uses it. */
const MCP_SERVER = 'src/cli/mcp.ts'

const SHARED: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  outdir: 'dist',
  metafile: true,
  write: false,
  logLevel: 'warning',
}

const COMMON_JS: BuildOptions = {
  ...SHARED,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': '__dirname' },
}

const loadLargePackagesApart: Plugin = {
  name: 'load-large-packages-apart',
  setup(builder) {
    const filter = new RegExp(`^(${LARGE_PACKAGES.join('|')})$`)
    builder.onResolve({ filter }, ({ path }) => ({ path: `./vendor/${path}.cjs`, external: true }))
    builder.onResolve({ filter: /^\.\.\/mcp\.js$/ }, () => ({ path: './mcp.cjs', external: true }))
  },
}

const [programs, ...others] = await Promise.all([
  build({
    ...COMMON_JS,
    entryPoints: PROGRAMS,
    minify: true,
    legalComments: 'none',
    plugins: [loadLargePackagesApart, importBuiltInsCheaply, readThemesOnDemand],
  }),
  build({ ...COMMON_JS, entryPoints: { mcp: MCP_SERVER }, plugins: [loadLargePackagesApart] }),
  build({ ...COMMON_JS, entryPoints: Object.fromEntries(LARGE_PACKAGES.map((name) => [`vendor/${name}`, name])) }),
  build({ ...SHARED, format: 'esm', entryPoints: MODULES }),
])
const results = [programs, ...others]

for (const { path, text } of others.flatMap(({ outputFiles }) => outputFiles ?? [])) replaceFile(path, text)
for (const [path, json] of THEME_FILES) replaceFile(`dist/${path}`, json)
const current = new Set(THEME_FILES.keys())
for (const [name, starts] of Object.entries(listStarts())) {
  for (const [file, content] of Object.entries(packProgram(name, starts))) {
    replaceFile(`dist/${file}`, content)
    current.add(file)
  }
}
for (const name of fs.readdirSync('dist/programs'))
  if (!current.has(`programs/${name}`)) fs.rmSync(`dist/programs/${name}`)
for (const [path, text] of Object.entries(await bundleClaudePlugin())) replaceFile(`dist/claude-plugin/${path}`, text)
// A shell cannot read CRLF, which an archive or an editor may have left whatever .gitattributes says.
replaceFile('dist/hook.sh', fs.readFileSync('src/hosts/claude/hooks/front.sh', 'utf8').replaceAll('\r\n', '\n'))
replaceFile('dist/registry.json', JSON.stringify({ categories: bundledCategories() }, null, 2))
replaceFile('dist/THIRD-PARTY-LICENSES.txt', collectLicenses(results.map(({ metafile }) => metafile as Metafile)))
if (!process.argv.includes('--no-types')) {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], { stdio: 'inherit' })
}

/** By the name of the launcher in dist/. */
function listStarts(): Record<string, Start[]> {
  const find = (name: string): string =>
    programs.outputFiles?.find(({ path }) => basename(path, '.cjs') === name)?.text as string
  return {
    cli: [
      { when: /^ls --brief$/, bundle: find('brief'), runs: BRIEF_RUNS },
      { when: /^(?:ls|who|blame|diff|summary|find)\b/, bundle: find('cli'), runs: READING_RUNS },
      { bundle: find('cli'), runs: DRAWING_RUNS },
    ],
    hook: [{ bundle: find('hook'), runs: HOOK_RUNS }],
    ...Object.fromEntries(Object.keys(OTHER_HOOKS).map((name) => [name, [{ bundle: find(name) }]])),
  }
}

/** The hosts' entry points of one file name, each under the name of its bundle. */
function findHostEntries(file: string, nameBundle: (key: string) => string): Record<string, string> {
  const entries = fs.readdirSync('src/hosts').map((key) => [nameBundle(key), `src/hosts/${key}/${file}`] as const)
  return Object.fromEntries(entries.filter(([, path]) => fs.existsSync(path)))
}

/** In one step, as installed hooks may be running from this folder. */
function replaceFile(path: string, content: string | Buffer): void {
  fs.mkdirSync(dirname(path), { recursive: true })
  fs.writeFileSync(`${path}.${process.pid}`, content, { mode: content.indexOf('#!') === 0 ? 0o755 : 0o644 })
  nodeDisk.rename(`${path}.${process.pid}`, path)
}

function collectLicenses(metafiles: readonly Metafile[]): string {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs))
  const folders = new Set(inputs.flatMap((input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []))
  const describe = (folder: string): string => {
    const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
    return `${folder.replace(/.*node_modules\//, '')}\n\n${fs.readFileSync(`${folder}/${file}`, 'utf8')}`
  }
  return [...folders].sort().map(describe).join('\n\n')
}
