import { spawnSync } from 'node:child_process'
import type { Eventually } from '../../core/base/disk.js'
import type { Machine } from '../../core/base/machine.js'
import { lookUntil } from '../../core/base/timing.js'
import { APPLIED, type Delivery, readTitle } from '../../core/rename/delivery.js'
import { Refusal } from '../../core/rename/refusal.js'
import { isValidTitle, TITLE_RULE } from '../../core/rename/title.js'
import { withdrawTitle } from '../../core/sessions/inbox.js'
import type { World } from '../../core/sessions/profile.js'
import type { Session } from '../../core/sessions/record.js'
import { nodeDisk } from '../../node/disk.js'
import { listAncestors } from '../../node/processes.js'
import { readPromptBox } from './prompt-box.js'
import { readClaudeEntry } from './registry.js'

const PATIENCE_MS = 3000
const POLL_MS = 50
/** An Enter that comes sooner is taken as part of a paste. */
const PASTE_MS = 400

/** Runs a tmux command on the session's pane. Nothing when it fails. */
type Pane = (command: string, ...args: string[]) => string | undefined

/** Types `/rename` into the session's pane, checking before each key that it can only reach an empty prompt. */
export async function typeTitle(world: World, target: Session, title: string): Promise<Delivery> {
  // Keys are not text: in Claude Code's prompt an `@` opens a list, and a closing `\` turns Enter into a line break.
  if (!isValidTitle(title)) {
    throw new Refusal('invalid_title', `Through tmux a title is ${TITLE_RULE}. For any other, use /rename there.`)
  }
  const pane = findPane(world, target)
  const readBox = (): ReturnType<typeof readPromptBox> => readPromptBox(pane('capture-pane', '-p', '-e') ?? '')
  const showsText = (text: string) => (): boolean => {
    const box = readBox()
    return box.isOpen && box.text.replaceAll(' ', '') === text.replaceAll(' ', '')
  }
  await refuseBusy(world, target, pane)
  const box = readBox()
  if (!box.isOpen) throw refuse('its prompt is not showing')
  if (box.text && box.hasStash) throw refuse('it has both a draft and a stashed one, and only one can be kept')
  // Claude Code brings a stashed draft back after the next command.
  if (box.text) pane('send-keys', 'C-s')
  if (!(await until(world, showsText('')))) throw refuse('its draft could not be put aside')

  const command = `/rename ${title}`
  pane('send-keys', '-l', '--', command)
  await until(world, showsText(command))
  await world.disk.sleep(PASTE_MS)
  await refuseBusy(world, target, pane)
  if (!showsText(command)())
    throw refuse('other text appeared in its prompt. Enter was not pressed, and Ctrl+S restores a draft')
  pane('send-keys', 'Enter')
  if (!(await until(world, async () => (await readTitle(world, target)) === title))) {
    throw new Refusal('undeliverable', 'The command was typed, but the session does not report the new title.')
  }
  // An older request must not undo this one at the next prompt.
  await withdrawTitle(world, target)
  return APPLIED
}

/** The pane that Claude Code says it is in, on the server above it. The pane's process must lead to it. */
function findPane({ env }: Machine, { tmux, process: host }: Session): Pane {
  const id = /%\d+$/.exec(tmux ?? '')?.[0]
  if (!id || !host) throw new Refusal('no_tmux', 'The session does not run in tmux.')
  const lineage = listAncestors(host.pid)
  const server = lineage.find(({ command }) => command.startsWith('tmux'))
  const words = (nodeDisk.read(`/proc/${server?.pid}/cmdline`) ?? '').split('\0')
  const flag = words.findIndex((word) => /^-[a-z0-9]*[SL]/.test(word))
  const [, letter, joined] = /^-[a-z0-9]*([SL])(.*)/.exec(words[flag] ?? '') ?? []
  const socket = letter ? [`-${letter}`, joined || (words[flag + 1] as string)] : []
  const pane: Pane = (command, ...args) => {
    const options = { env: { ...env }, encoding: 'utf8', timeout: PATIENCE_MS } as const
    const { status, stdout } = spawnSync('tmux', ['-u', ...socket, command, '-t', id, ...args], options)
    return status === 0 ? stdout : undefined
  }
  const panePid = server ? Number(pane('display-message', '-p', '#{pane_pid}')) : undefined
  if (lineage.some(({ pid }) => pid === panePid)) return pane
  throw new Refusal('no_tmux', `The session's tmux pane ${id} cannot be reached from here.`)
}

async function refuseBusy(machine: Machine, { process: host, registry }: Session, pane: Pane): Promise<void> {
  const [isInMode, isInputOff, isShared] = (
    pane('display-message', '-p', '#{pane_in_mode} #{pane_input_off} #{pane_synchronized}') ?? ''
  )
    .split(' ')
    .map(Number)
  if (isInMode) throw refuse('its pane is in copy mode')
  if (isInputOff) throw refuse('its pane takes no input')
  if (isShared) throw refuse('its pane is synchronized with others')
  const status = (await readClaudeEntry(machine, `${host?.pid}.json`, registry))?.status
  if (status !== 'idle') throw refuse(status === 'busy' ? 'it is busy, so a dialog could open' : 'a dialog is open')
}

function until({ disk }: Machine, isSo: () => Eventually<boolean>): Promise<boolean> {
  return lookUntil(disk, { deadline: Date.now() + PATIENCE_MS, pauseMs: POLL_MS }, isSo)
}

function refuse(reason: string): Refusal {
  return new Refusal('undeliverable', `It is not safe to type into the session: ${reason}.`)
}
