import { expect, test } from 'vitest'
import { Claude, dispatch } from '../rig/claude.js'
import { CLI, createGate, until } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'

test('a dashboard in another tmux session rings when an agent asks, and Enter lands on that prompt', async () => {
  const box = useSandbox()
  const watching = createGate()
  const ask = () => watching.opened.then(() => ({ name: 'Bash', input: { command: 'touch asked' } }))
  const claude = await Claude.prepare(box, {
    script: { main: [dispatch('a', { run_in_background: false })], a: [ask] },
  })
  const terminal = await claude.open([], 80, 24)
  await terminal.say('<<main>>')
  const name = await until(() => claude.toldName('a'))
  const show = async (target: string, format: string) =>
    (await terminal.tmux('display', '-p', '-t', target, format)).trim()
  const claudePane = await show('0:', '#{pane_id}')

  // Claude Code's pane is in neither the current window nor the current session.
  await terminal.tmux('new-window', 'cat')
  await terminal.tmux(
    'new-session',
    '-d',
    '-s',
    'watch',
    '-x',
    '80',
    '-y',
    '24',
    process.execPath,
    CLI,
    'ls',
    '--watch',
  )
  box.defer(() => terminal.tmux('kill-server').catch(() => {}))
  const waitForDashboard = (wanted: RegExp) => {
    const read = () => terminal.tmux('capture-pane', '-p', '-t', 'watch:')
    return until(async () => wanted.test(await read()), read)
  }
  await waitForDashboard(new RegExp(`${name} .*running`))
  expect(await show('watch:', '#{window_bell_flag}')).toBe('0')
  watching.open()
  await waitForDashboard(new RegExp(`WAITING FOR YOU\\n▸ ! \\S+ ${name} +permission for Bash`))
  expect(await show('watch:', '#{window_bell_flag}')).toBe('1')

  box.start('tmux', ['-S', await show('0:', '#{socket_path}'), '-C', 'attach', '-t', 'watch'])
  const listShown = async () => (await terminal.tmux('list-clients', '-F', '#{pane_id}')).trim()
  await until(listShown)
  await terminal.tmux('send-keys', '-t', 'watch:', 'w')
  await waitForDashboard(/outcome +waiting for permission for Bash[\s\S]*esc: back/)
  await terminal.tmux('send-keys', '-t', 'watch:', 'Enter')
  await until(async () => (await listShown()) === claudePane, listShown)
  expect(await terminal.tmux('capture-pane', '-p', '-t', claudePane)).toContain('Do you want to proceed')
})
