import { expect, test } from 'vitest'
import { Claude } from '../../rig/claude.js'
import { Codex, callFromScript, collaborate, runShell as runInCodex, spawnAgent } from '../../rig/codex.js'
import { Gemini, runShell as runInGemini } from '../../rig/gemini.js'
import { OpenCode, runShell as runInOpenCode, startTask } from '../../rig/opencode.js'
import { CLI, type Sandbox, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

const RENAME = `${process.execPath} ${CLI} rename`
const BY_HAND = 'fix: 登录 #412'
const SANDBOXED = `sandbox_mode = "workspace-write"
[sandbox_workspace_write]
exclude_slash_tmp = true
[mcp_servers.named-subagents]
command = "${process.execPath}"
args = ["${CLI}", "mcp"]
required = true`

const useMcp = (id: string, title: string) => callFromScript('mcp__named_subagents__rename_session', { title }, id)
const useTool = (id: string, title: string) => ({ name: 'rename_session', id, input: { title } })
const resultOf = ({ model }, id: string): Promise<string> =>
  until(() => model.requests.findLast(({ results }) => results[id])?.results[id])

async function grantAsQuoted(box: Sandbox, refusal: string) {
  const command = /named-subagents (permissions grant [\w-]+ self\.rename)/.exec(refusal)?.[1] ?? refusal
  expect(await box.cli(command.split(' '))).toMatchObject({ code: 0 })
}

test('in Codex, a sandboxed agent is refused, is granted and renames itself, and its subagent cannot', async () => {
  const box = useSandbox()
  const script = {
    first: [
      useMcp('no', 'billing (lead)'),
      runInCodex(`${process.execPath} ${CLI} setup --install-default-agent-permissions`, 'grant'),
    ],
    second: [runInCodex(`${RENAME} shell`, 'shell'), useMcp('bad', 'a\n/b'), useMcp('yes', 'billing (lead)')],
    third: [spawnAgent('sub'), collaborate('wait_agent', {})],
    sub: [useMcp('sub', 'mine now')],
  }
  const codex = await Codex.prepare(box, { script, toml: SANDBOXED })
  await codex.install()
  const terminal = await codex.open()
  await terminal.say('<<first>>')
  expect(await resultOf(codex, 'grant')).toContain('Only the human')
  await terminal.waitFor(/done first/)
  await grantAsQuoted(box, await resultOf(codex, 'no'))
  await terminal.say('<<second>>')
  expect(await resultOf(codex, 'shell')).toContain('In a sandbox, use the rename_session tool')
  expect(await resultOf(codex, 'bad')).toContain('REJECTED')
  expect(await resultOf(codex, 'yes')).toContain('applied')
  await until(async () => (await terminal.title()).includes('billing (lead)'))
  await terminal.waitFor(/done second/)
  await terminal.say('<<third>>')
  expect(await resultOf(codex, 'sub')).toContain('A subagent is not its session')
  expect((await box.cli(['ls'])).stdout).toContain('● billing (lead)  codex')
})

test("Claude Code's tool queues a title for a Codex session, which takes it when its turn ends", async () => {
  const box = useSandbox()
  const codex = await Codex.prepare(box, { script: {} })
  await codex.install()
  const terminal = await codex.open()
  await terminal.say('<<one>>')
  const { sessionId: target } = await codex.model.heardFrom('one')
  await terminal.waitFor(/done one/)
  expect((await box.cli(['rename', BY_HAND, '--target', target as string])).stdout).toMatch(/^applied/)
  await until(async () => (await terminal.title()).includes(BY_HAND))
  await box.cli(['permissions', 'grant', 'default', 'agent.rename'])
  const name = 'rename_session'
  const claude = await Claude.prepare(box, {
    script: { main: [{ name, id: 'peer', input: { title: 'from claude', target } }] },
  })
  await claude.headless('<<main>>', ['--allowedTools', name])
  expect(claude.model.last('main')?.results.peer.text).toContain('"status":"queued"')
  await terminal.say('<<two>>')
  await until(async () => (await terminal.title()).includes('from claude'))
})

test('in OpenCode, an agent is refused, is granted and renames itself, its subagent cannot, and the human can', async () => {
  const box = useSandbox()
  const script = {
    first: [useTool('no', 'billing (lead)')],
    second: [useTool('bad', 'a\u001b[2J'), useTool('yes', 'billing (lead)')],
    third: [startTask('sub'), runInOpenCode(`${RENAME} "from the shell"`, 'shell')],
    sub: [useTool('tool', 'mine now'), runInOpenCode(`${RENAME} "mine now"`, 'cli')],
  }
  const opencode = await OpenCode.prepare(box, { script })
  await opencode.install()
  const terminal = await opencode.open()
  const showsTitle = (title: string) => until(async () => (await terminal.title()).includes(title))
  await terminal.say('<<first>>')
  await terminal.waitFor(/done first/)
  await grantAsQuoted(box, await resultOf(opencode, 'no'))
  await terminal.say('<<second>>')
  expect(await resultOf(opencode, 'bad')).toContain('REJECTED')
  expect(await resultOf(opencode, 'yes')).toContain('"ok":true')
  await showsTitle('billing (lead)')
  await terminal.waitFor(/done second/)
  await terminal.say('<<third>>')
  for (const id of ['tool', 'cli']) expect(await resultOf(opencode, id)).toContain('A subagent is not its session')
  await showsTitle('from the shell')
  await terminal.waitFor(/done third/)
  expect(await box.cli(['rename', BY_HAND, '--target', 'from the shell'])).toMatchObject({ code: 0 })
  await showsTitle(BY_HAND)
})

test('in Gemini CLI, renaming is unsupported', async () => {
  const box = useSandbox()
  const gemini = await Gemini.prepare(box, { script: { main: [runInGemini(`${RENAME} x`, 'call')] } })
  await gemini.install()
  await box.cli(['setup', '--install-default-agent-permissions'])
  await gemini.headless('<<main>>', ['--yolo'])
  expect(await resultOf(gemini, 'call')).toContain('unsupported: Renaming is unsupported in Gemini CLI')
})
