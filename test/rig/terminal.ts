import { join } from 'node:path'
import { probeProcess } from '../../src/node/processes.js'
import { type Sandbox, until } from './sandbox.js'

let opened = 0

/** A program's screen and keyboard, through a tmux server on a socket of its own. */
export class Terminal {
  pid = 0
  private readonly socket: string

  private constructor(private readonly box: Sandbox) {
    this.socket = join(box.dir, `tmux${++opened}`)
  }

  static async open(box: Sandbox, command: readonly string[], columns = 120, rows = 70): Promise<Terminal> {
    const terminal = new Terminal(box)
    await terminal.tmux('new-session', '-d', '-x', String(columns), '-y', String(rows), '-c', box.project, ...command)
    terminal.pid = Number(await terminal.tmux('display', '-p', '#{pane_pid}'))
    box.defer(() => terminal.close())
    return terminal
  }

  async tmux(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.box.run('tmux', ['-u', '-f', '/dev/null', '-S', this.socket, ...args])
    if (code !== 0) throw new Error(`tmux ${args.join(' ')}: ${stderr}`)
    return stdout
  }

  /** The screen without its blank rows. */
  async screen(): Promise<string> {
    return (await this.tmux('capture-pane', '-p')).replace(/\n\s*\n/g, '\n')
  }

  /** Every row of the screen. */
  async rows(): Promise<string[]> {
    return (await this.tmux('capture-pane', '-p')).split('\n')
  }

  async resize(columns: number, rows: number): Promise<void> {
    await this.tmux('resize-window', '-x', String(columns), '-y', String(rows))
  }

  async title(): Promise<string> {
    return (await this.tmux('display', '-p', '#{pane_title}')).trim()
  }

  async press(...keys: string[]): Promise<void> {
    await this.tmux('send-keys', ...keys)
  }

  async type(text: string): Promise<void> {
    // The same words may be on the screen already, from an earlier prompt or a tip.
    const findEchoes = (screen: string): string =>
      screen
        .split('\n')
        .filter((line) => line.includes(text.slice(-20)))
        .join('\n')
    const before = findEchoes(await this.screen())
    await this.press('-l', text)
    await this.waitFor((screen) => ![before, ''].includes(findEchoes(screen)))
  }

  /** Types a line and submits it. Hosts take an Enter straight after fast typing for part of a paste, which End ends. */
  async say(text: string): Promise<void> {
    await this.type(text)
    await this.press('End')
    await this.press('Enter')
  }

  /** Gives the screen once it shows what is wanted. */
  waitFor(wanted: RegExp | ((screen: string) => boolean), timeoutMs?: number): Promise<string> {
    const look = async (): Promise<string | false> => {
      const screen = await this.screen()
      return (wanted instanceof RegExp ? wanted.test(screen) : wanted(screen)) && screen
    }
    return until(look, async () => `${wanted} on this screen:\n${await this.screen()}`, timeoutMs)
  }

  /** Ends the program, and with it the tmux server. */
  async close(): Promise<void> {
    const isGone = (): boolean => probeProcess({ pid: this.pid }) !== 'alive'
    if (isGone()) return
    process.kill(this.pid, 'SIGTERM')
    await until(isGone, undefined, 5000).catch(() => process.kill(this.pid, 'SIGKILL'))
  }
}
