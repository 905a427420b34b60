import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { judgeScope } from '../../src/core/base/processes.js'
import { modProbe } from '../../src/hosts/claude/mod/probe.js'
import { findHostProcess, locateHostProcess } from '../../src/node/hooks/host-process.js'
import { openListedTable } from '../../src/node/process-tables/listed.js'
import { listAncestors, markProcess, probeProcess } from '../../src/node/processes.js'
import { describeFacts, openWorld } from '../core/sessions/world.js'
import { storeSession } from '../rig/sessions.js'
import { useSandbox } from '../rig/use.js'

const NOON = Date.UTC(2026, 8, 5, 12)
const toFileTime = (milliseconds) => `${milliseconds - Date.UTC(1601, 0)}0000`

/** As the manual of BSD `ps` describes its columns. */
const MAC = `    1     0 Ss   Sat Sep  5 08:00:00 2026     /sbin/launchd
  300     1 Ss   Sat Sep  5 09:00:00 2026     -zsh
  400   300 S+   Sat Sep  5 12:00:00 2026     /Applications/My Tools.app/Contents/MacOS/codex
  500   400 S    Sat Sep  5 12:30:00 2026     /bin/sh
  600   300 Z    Sat Sep  5 12:00:00 2026     <defunct>
`
const WINDOWS = `300 4 R Sat, 05 Sep 2026 13:00:00 GMT notepad.exe\r
400 300 R Sat, 05 Sep 2026 12:00:00 GMT codex.exe\r
500 400 R Sat, 05 Sep 2026 12:30:00 GMT powershell.exe\r
`

/** The same system, as Node and as the mod ask it. */
function simulate(system: 'mac' | 'windows', { isListed = true, refusal = undefined as string | undefined } = {}) {
  const [text, domain, systemRoot] = system === 'mac' ? [MAC, 'darwin'] : [WINDOWS, 'win32:desk', 'C:\\Windows']
  const pids = text.match(/^ *\d+/gm)?.map(Number) ?? []
  const programs: string[] = []
  const print = (command: readonly string[]): string => {
    programs.push(command[0])
    if (command[0].endsWith('hostname.exe')) return 'DESK\r\n'
    if (command[0].endsWith('tasklist.exe'))
      return pids.map((pid) => `"a.exe","${pid}","Console","1","9 K"\r\n`).join('')
    if (command[0] === 'sh') return 'Darwin\n'
    return isListed ? text : ''
  }
  const signal = (pid) => (pids.includes(pid) ? refusal : 'ESRCH')
  const table = openListedTable({ domain, systemRoot, signal, run: print })
  const inMod = modProbe({ run: async (command) => ({ exitCode: 0, stdout: print(command) }) }, systemRoot)
  const probeBoth = async (mark, seenAt?) => [probeProcess(mark, seenAt, 'thorough', table), await inMod(mark, seenAt)]
  return { table, programs, domain, probeBoth }
}

describe.each([
  ['mac', 'Sat Sep  5 12:00:00 2026', 'Sat Sep  5 11:00:00 2026'],
  ['windows', toFileTime(NOON + 900), toFileTime(NOON - 3_600_000)],
] as const)('on %s', (system, started, earlier) => {
  test.each([
    ['a running process', { pid: 400, started }, undefined, 'alive'],
    ['one that has ended', { pid: 401, started }, undefined, 'dead'],
    ['a reused pid', { pid: 400, started: earlier }, undefined, 'dead'],
    ['a process that was seen after its start', { pid: 400 }, NOON + 5000, 'alive'],
    ['a pid that was seen before its process started', { pid: 400 }, NOON - 5000, 'dead'],
    ['a process in a container', { pid: 401, domain: 'linux::pid:[1]' }, undefined, 'unknown'],
  ])('%s', async (_, mark, seenAt, expected) => {
    const { domain, probeBoth } = simulate(system)
    expect(await probeBoth({ domain, ...mark }, seenAt)).toEqual([expected, expected])
  })

  test("a hook's host is found above its shell", () => {
    const { table, domain } = simulate(system)
    const ancestors = listAncestors(500, table)
    const commands = system === 'mac' ? ['sh', 'codex', 'zsh', 'launchd'] : ['powershell', 'codex']
    expect(ancestors.map(({ command }) => command)).toEqual(commands)
    expect(findHostProcess(ancestors)).toEqual({ pid: 400, domain })
  })

  test('marking and a quick look start no program', () => {
    const { table, programs } = simulate(system)
    const verdicts = [400, 401].map((pid) => probeProcess(markProcess(pid, table), NOON, 'quick', table))
    expect([verdicts, programs]).toEqual([['alive', 'dead'], []])
  })
})

test('on a Mac a zombie is dead, and in its sandbox a process is unknown', async () => {
  expect(await simulate('mac').probeBoth({ pid: 600 })).toEqual(['dead', 'dead'])
  expect(await simulate('mac', { isListed: false, refusal: 'EPERM' }).probeBoth({ pid: 400 })).toEqual([
    'unknown',
    'unknown',
  ])
})

test('Windows needs neither sh nor PowerShell to tell that a process runs', async () => {
  const { probeBoth, programs } = simulate('windows', { isListed: false })
  expect([await probeBoth({ pid: 400 }), await probeBoth({ pid: 401 })]).toEqual([
    ['alive', 'alive'],
    ['dead', 'dead'],
  ])
  expect(programs.filter((program) => !program.startsWith('C:\\Windows\\System32\\'))).toEqual([])
})

test.each([
  ['the same scope', { domain: 'linux:m:pid:[1]', boot: 'b' }, undefined],
  ["an older copy's mark", {}, undefined],
  ['another namespace', { domain: 'linux:m:pid:[2]', boot: 'b' }, 'unknown'],
  ['another machine', { domain: 'linux:n:pid:[1]', boot: 'c' }, 'unknown'],
  ['a machine without an id', { domain: 'linux::pid:[1]', boot: 'c' }, 'unknown'],
  ['an earlier boot', { domain: 'linux:m:pid:[2]', boot: 'a' }, 'dead'],
  ['a pid that would mean a group', { pid: -1 }, 'dead'],
])('a mark of %s', (_, mark, expected) => {
  expect(judgeScope({ pid: 7, ...mark }, { domain: 'linux:m:pid:[1]', boot: 'b' })).toBe(expected)
})

test("where ancestors are dear, a hook takes its host from the record, except at a session's start", async () => {
  const box = useSandbox()
  const world = openWorld(box)
  const facts = describeFacts('s')
  storeSession(box, facts)
  expect(await locateHostProcess(world, facts, false, false)).toEqual(facts.process)
  expect(await locateHostProcess(world, facts, true, false)).toMatchObject({ pid: process.ppid })
})

describe.skipIf(process.platform === 'win32')('with the real programs', () => {
  const run = ([program, ...args]: readonly string[]) => spawnSync(program, args, { encoding: 'utf8' }).stdout

  test('Node and the mod agree', async () => {
    const inMod = modProbe({ run: async (command) => ({ exitCode: 0, stdout: run(command) }) }, undefined)
    const own = markProcess(process.pid)
    const marks = [
      own,
      { ...own, started: '1' },
      { ...own, pid: spawnSync('true').pid },
      { ...own, domain: 'win32:desk' },
    ]
    const expected = ['alive', 'dead', 'dead', 'unknown']
    expect(marks.map((mark) => probeProcess(mark, undefined, 'thorough'))).toEqual(expected)
    expect(await Promise.all(marks.map((mark) => inMod(mark)))).toEqual(expected)
  })

  test('ps gives parents and start times', () => {
    const table = openListedTable({ domain: 'darwin', signal: () => undefined, run })
    expect(listAncestors(process.pid, table)[1].pid).toBe(process.ppid)
    const probe = (seenAt) => probeProcess({ pid: process.pid }, seenAt, 'thorough', table)
    expect([probe(Date.now()), probe(Date.now() - 86_400_000)]).toEqual(['alive', 'dead'])
  })
})
