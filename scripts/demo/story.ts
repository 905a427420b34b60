/** A short session in the real Claude Code. The model is scripted, so it needs no account and no network. */
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { startRepository } from '../../test/core/patches/scene.js'
import type { Step } from '../../test/rig/anthropic.js'
import { answerDialog, Claude, dispatch } from '../../test/rig/claude.js'
import { createGate, type Sandbox, sleep } from '../../test/rig/sandbox.js'
import { Terminal } from '../../test/rig/terminal.js'

export const COLUMNS = 84
const ROWS = 44

const TASKS = [
  ['Explore', 'map the auth module'],
  ['general-purpose', 'root-cause the flaky test'],
  ['general-purpose', 'migrate the billing tables'],
  ['general-purpose', 'build the release'],
] as const

const TEST_FILE = 'test/login.test.ts'
const FILES = {
  [TEST_FILE]: "await page.click('#login')\nawait sleep(100)\n",
  'migrate.sh': 'echo "no database on port 5432" >&2; exit 1\n',
  'build.sh': 'until [ -e ../built ]; do sleep 1; done\n',
}

/** The part of the agent that edits a file. */
const DEBUGGER = 'p1'

/** The part of the agent that gets nowhere, and of the one that runs a long command. */
const STUCK = 'p2'
const BUILDER = 'p3'

export interface Scene {
  key: 'tree' | 'prompt' | 'message' | 'panel' | 'who' | 'blame'
  caption: string
  /** The lines that matter, with the terminal's colour codes. */
  lines: string[]
}

export interface Story {
  claude: Claude
  /** Lets the debugger make its edit. */
  edit(): void
  finish(): void
}

export async function prepareStory(box: Sandbox): Promise<Story> {
  const editing = createGate()
  const finishing = createGate()
  startRepository(box, FILES)
  const file_path = box.path(TEST_FILE)
  const read = { name: 'Read', input: { file_path } }
  const edit = { name: 'Edit', input: { file_path, old_string: 'sleep(100)', new_string: "page.waitForURL('/home')" } }
  const report: Step = () => finishing.opened.then(() => 'The test slept where it should have waited.')
  const run = (command: string): Step => ({ name: 'Bash', input: { command } })
  const finish = (): void => {
    box.write('../built', '')
    finishing.open()
  }
  const calls = TASKS.map(([subagent_type, description], index) =>
    dispatch(`p${index}`, { subagent_type, description }),
  )
  // No real model answers at once.
  const acknowledge: Step = () => sleep(1000).then(() => 'They are under way.')
  const script = {
    ...Object.fromEntries(TASKS.map((_, index) => [`p${index}`, [read, report]])),
    [DEBUGGER]: [read, () => editing.opened.then(() => edit), report, report],
    [STUCK]: [...Array(6).fill(run('sh migrate.sh')), () => finishing.opened.then(() => 'The database is down.')],
    [BUILDER]: [run('sh build.sh'), 'It is built.'],
    main: [calls, acknowledge, ...Array(9).fill('Noted.')],
  }
  const settings = { permissions: { allow: ['Bash(sh:*)'] } }
  return { claude: await Claude.prepare(box, { script, settings }), edit: editing.open, finish }
}

export async function* playStory({ claude, edit, finish }: Story): AsyncGenerator<Scene> {
  const { box, program } = claude
  // Inside tmux Claude Code would use fewer colours, and give advice on tmux.
  const command = ['env', '-u', 'TMUX', 'TERM=xterm-256color', 'COLORTERM=truecolor', program]
  const flags = ['--permission-mode', 'default', '--plugin-dir', join(box.dir, 'plugin')]
  const terminal = await Terminal.open(box, [...command, ...flags], COLUMNS, ROWS)
  const capture = async (key: Scene['key'], caption: string, first: RegExp, last: RegExp): Promise<Scene> => {
    await terminal.waitFor((screen) => first.test(screen) && last.test(screen))
    const lines = (await terminal.tmux('capture-pane', '-p', '-e')).trimEnd().split('\n')
    const find = (pattern: RegExp): number =>
      lines.findLastIndex((line) => pattern.test(stripVTControlCharacters(line)))
    const isBlank = (line = ''): boolean => stripVTControlCharacters(line).trim() === ''
    const part = lines.slice(find(first), find(last) + 1)
    return { key, caption, lines: part.filter((line, index) => !isBlank(line) || !isBlank(part[index - 1])) }
  }
  await terminal.waitFor(/❯/)

  await terminal.say('Look into four things at once. <<main>>')
  await terminal.waitFor((screen) =>
    ['6 failed in a row', 'Bash for', 'Waiting'].every((words) => screen.includes(words)),
  )
  const name = claude.toldName(DEBUGGER) as string
  yield await capture('tree', 'Each agent gets a name that fits its task, and trouble stands out', /● main/, /◯ /)

  edit()
  await terminal.waitFor(/waitForURL/)
  yield await capture('prompt', 'A permission prompt says who asks', /asks to use/, /\d\. No/)
  await answerDialog(terminal, '1')
  await terminal.waitFor(/● main/)

  await terminal.say(`@${name} check the logout test too`)
  await terminal.waitFor(/1 queued/)
  await terminal.waitFor(/❯\s*\n/)
  yield await capture('message', `A prompt that starts with @${name} goes straight to that agent`, /Waiting for/, /◯ /)

  await terminal.say('/names')
  yield await capture('panel', '/names shows who is stuck, and on what', /may be stuck/, /✗ 6×/)
  await terminal.press('Escape')
  await terminal.waitFor(/● main/)

  finish()
  await terminal.waitFor(/done \d+:\d\d/)
  await terminal.say(`/names who ${name}`)
  yield await capture('who', `/names who ${name} says what it did`, /⎿ .*: /, /outcome/)

  await terminal.say(`/names blame ${TEST_FILE}`)
  yield await capture(
    'blame',
    '/names blame says who wrote each line',
    /⎿ .*(?:login|click)/,
    new RegExp(`${name}.*waitForURL`),
  )
}
