import fs from 'node:fs'
import { posix } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { KNOWN_HOSTS } from '../src/hosts/profiles.js'
import { ROOT } from './rig/sandbox.js'

const CORE = [
  'base',
  'themes',
  'routing',
  'names',
  'config',
  'ledger',
  'activity',
  'sessions',
  'rename',
  'patches',
  'lifecycle',
  'commands',
]

/** A folder imports only from itself and from those before it. */
const ORDER = [
  ...CORE.map((folder) => `core/${folder}/`),
  'node/',
  'install/',
  'check/',
  'library/',
  'hosts/',
  'cli/',
  'index.ts',
]

const LISTS = ['hosts/profiles.ts', 'hosts/all.ts', 'hosts/readers.ts']
const MOD = 'hosts/claude/mod/register.ts'
const ENTRY_POINT = /^cli\/|\/(?:main|plugin)\.ts$|^hosts\/claude\/mod\/(?:register|start)\.ts$/

const files = fs
  .readdirSync(`${ROOT}/src`, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !path.startsWith('.claude-plugin/'))
const read = (file: string) => fs.readFileSync(`${ROOT}/src/${file}`, 'utf8')

function listImports(file: string, text = read(file)): string[] {
  const resolve = (name: string) =>
    name.startsWith('.') ? posix.join(posix.dirname(file), name).replace(/\.js$/, '.ts') : name
  return ts.preProcessFile(text).importedFiles.map(({ fileName }) => resolve(fileName))
}

const edges = files.flatMap((from) => listImports(from).map((to) => ({ from, to })))
const inner = edges.filter(({ to }) => files.includes(to))
const show = (found: typeof edges) => found.map(({ from, to }) => `${from} imports ${to}`)
const rank = (file: string) => ORDER.findIndex((folder) => file.startsWith(folder))
const hostOf = (file: string) => /^hosts\/(?!shared\/)(\w+)\//.exec(file)?.[1]

test('every file has a place in the order, and imports go one way', () => {
  expect(files.filter((file) => rank(file) < 0)).toEqual([])
  expect(show(inner.filter(({ from, to }) => rank(to) > rank(from)))).toEqual([])
})

test('no host imports another, and only an entry point imports the lists of hosts', () => {
  const crossing = inner.filter(
    ({ from, to }) => from.startsWith('hosts/') && hostOf(to) && hostOf(to) !== hostOf(from),
  )
  expect(show(crossing.filter(({ from }) => !LISTS.includes(from)))).toEqual([])
  expect(show(inner.filter(({ from, to }) => LISTS.includes(to) && !ENTRY_POINT.test(from)))).toEqual([])
})

test('the core imports nothing from outside, and its code names no host', () => {
  expect(show(edges.filter(({ from, to }) => from.startsWith('core/') && !to.startsWith('core/')))).toEqual([])
  // Themes and routing hold words that users write, the names of hosts among them.
  const code = files.filter((file) => /^core\/(?!themes|routing)/.test(file))
  const hostName = new RegExp(KNOWN_HOSTS.hosts.map(({ key }) => `\\b${key}\\b`).join('|'), 'i')
  const withoutComments = (file: string) =>
    ts.transpile(read(file), { removeComments: true, target: ts.ScriptTarget.ESNext })
  expect(code.filter((file) => hostName.test(read(file)) && hostName.test(withoutComments(file)))).toEqual([])
})

test('the mod loads only the core, the profiles and its own folder, and nothing on demand', () => {
  const loaded = new Set([MOD])
  for (const file of loaded) {
    const text = files.includes(file) ? read(file).replace(/^import type [^']*'.*$/gm, '') : ''
    for (const imported of listImports(file, text)) loaded.add(imported)
  }
  const isAllowed = (file: string) =>
    /^core\/|^hosts\/(?:profiles\.ts|claude\/|\w+\/profile\.ts)/.test(file) && !file.includes('claude/hooks/')
  expect([...loaded].filter((file) => !isAllowed(file))).toEqual([])
  expect([...loaded].filter((file) => /\bimport\(/.test(read(file)))).toEqual([])
  expect(loaded.size).toBeGreaterThan(50)
})

test('no circle of imports, even of types', () => {
  const findCircle = (path: string[], clear: Set<string>): string[] | undefined => {
    const file = path.at(-1) as string
    if (path.indexOf(file) < path.length - 1) return path.slice(path.indexOf(file))
    if (clear.has(file)) return undefined
    for (const { to } of inner.filter(({ from }) => from === file)) {
      const circle = findCircle([...path, to], clear)
      if (circle) return circle
    }
    return void clear.add(file)
  }
  const clear = new Set<string>()
  expect([...new Set(files.flatMap((file) => findCircle([file], clear)?.join(' > ') ?? []))].slice(0, 3)).toEqual([])
})
