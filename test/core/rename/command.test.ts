import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, until } from '../../rig/sandbox.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'
import { addSession, idOf, makeAgent, readAuditLog } from './world.js'

async function usePair() {
  const box = useSandbox()
  const lead = await addSession(box, idOf('a'), 'lead')
  const peer = await addSession(box, idOf('b'), 'peer', { agents: [makeAgent('ZhengHe')] })
  return { box, lead, peer }
}

const codeOf = async (outcome) => {
  const { code, stdout } = await outcome
  const reply = JSON.parse(stdout)
  return [code, reply.error ?? reply.status]
}

test('an agent is refused, the quoted command allows it, and both attempts are audited', async () => {
  const { box, lead } = await usePair()
  const { code, stderr } = await lead.cli(['rename', 'billing (lead)'])
  const grant = `permissions grant ${lead.id} self.rename`
  expect([code, stderr]).toEqual([
    5,
    `named-subagents: not_permitted: This session lacks self.rename. Do not try again. To allow it, the human runs this in a terminal of their own: named-subagents ${grant}\n`,
  ])
  expect(box.exists(lead.inbox)).toBe(false)
  await box.cli(grant.split(' '))
  expect(JSON.parse((await lead.cli(['rename', 'billing (lead)', '--json'])).stdout)).toEqual({
    ok: true,
    status: 'queued',
    conv_id: lead.id,
    host: 'claude',
    title: 'billing (lead)',
    old_title: 'lead',
    note: "The title will be applied at the session's next prompt.",
  })
  const attempt = { caller_conv: lead.id, target: { id: lead.id }, old_title: 'lead', new_title: 'billing (lead)' }
  expect(await readAuditLog(box)).toMatchObject([
    { ...attempt, outcome: 'not_permitted' },
    { action: 'permissions grant', caller: { kind: 'human' }, outcome: 'done' },
    { ...attempt, outcome: 'queued', detail: 'grant' },
  ])
})

test('each refusal has its code and exit code, and is audited', async () => {
  const { box, peer } = await usePair()
  await addSession(box, `${idOf('b')}x`, 'peer')
  await addSession(box, idOf('g'), 'gem', { host: 'gemini' })
  await (await addSession(box, idOf('d'), 'gone')).kill()
  await addSession(box, idOf('n'), 'bare')
  fs.rmSync(join(box.state, `sessions/claude-${idOf('n')}`), { recursive: true })
  const cases = [
    [['x'], 2, 'usage'],
    [['x', '--target', 'lead', '--ask-human', '5'], 2, 'usage'],
    [['a\nb', '--target', 'lead'], 2, 'invalid_title'],
    [['a @b', '--target', 'bare', '--via', 'tmux'], 2, 'invalid_title'],
    [['x', '--target', 'aaaaaaa'], 3, 'not_found'],
    [['x', '--target', 'peer'], 3, 'ambiguous'],
    [['x', '--target', 'gone'], 4, 'undeliverable'],
    [['x', '--target', 'bare'], 4, 'undeliverable'],
    [['x', '--target', 'bare', '--via', 'tmux'], 4, 'no_tmux'],
    [['x', '--target', 'gem'], 4, 'unsupported'],
    [['PEER', '--target', 'lead'], 6, 'title_taken'],
    [['Zheng He', '--target', peer.id], 6, 'title_taken'],
  ] as const
  for (const [args, ...expected] of cases) {
    expect(await codeOf(box.cli(['rename', ...args, '--json'])), args.join(' ')).toEqual(expected)
  }
  expect((await readAuditLog(box)).map(({ outcome }) => outcome)).toEqual(cases.map((row) => row[2]))
  expect((await box.cli(['rename', 'x', '--target', 'peer'])).stderr).toMatch(
    /matches 2 sessions.*\n.*0 "peer"\n.*x "peer"/,
  )
  expect((await box.cli(['rename', 'zhenghe', '--target', 'lead'])).stderr).toContain(
    `the agent "ZhengHe" of the claude session ${peer.id}`,
  )
  expect((await box.cli(['rename', 'a/\u001b', '--target', 'lead'])).stderr).toMatch(
    /"a\/\\u001b" cannot be a title. Use one line of 1 to 200/,
  )
  expect((await box.cli(['audit'])).stdout).not.toContain('\u001b')
  expect(await codeOf(box.cli(['rename', 'gone', '--target', 'lead', '--json']))).toEqual([0, 'queued'])
})

test('an owner renames a member, and nobody else does', async () => {
  const { box, lead, peer } = await usePair()
  const rename = (from, target) => from.cli(['rename', 'worker', '--target', target.id, '--json'])
  await box.cli(['group', 'create', 'billing', '--member', 'peer'])
  expect(await codeOf(rename(lead, peer))).toEqual([5, 'not_permitted'])
  await box.cli(['group', 'add', 'billing', 'lead', '--owner'])
  await box.cli(['group', 'add', 'billing', 'lead', 'peer'])
  expect(await codeOf(rename(peer, lead))).toEqual([5, 'not_permitted'])
  expect(JSON.parse((await rename(lead, peer)).stdout)).toMatchObject({ conv_id: peer.id, caller_conv: lead.id })
  expect((await box.cli(['group', 'ls'])).stdout).toMatch(/^billing\n {2}member .*"peer"\n {2}owner .*"lead"\n$/)
  await box.cli(['group', 'remove', 'billing', 'lead', '--owner'])
  expect(await codeOf(rename(lead, peer))).toEqual([5, 'not_permitted'])
  await box.cli(['group', 'remove', 'billing'])
  expect(await box.cli(['group', 'add', 'billing', 'lead'])).toMatchObject({ code: 3 })
})

test('defaults come from setup or the config, and deny and revoke take them back', async () => {
  const { box, lead } = await usePair()
  const isAllowed = async () => (await lead.cli(['rename', 'x'])).code === 0
  const steps = [
    ['setup --install-default-agent-permissions', true],
    ['permissions deny lead self.rename', false],
    ['permissions revoke lead self.rename', true],
    ['permissions revoke self.rename default', false],
  ] as const
  for (const [command, expected] of steps) {
    expect([(await box.cli(command.split(' '))).code, await isAllowed()], command).toEqual([0, expected])
  }
  box.write(box.config, '\ufeff{"agent": {"default_permissions": ["self.rename"]}}\r\n')
  expect(await isAllowed()).toBe(true)
  await box.cli(['permissions', 'deny', 'default', 'self.rename'])
  expect(await isAllowed()).toBe(false)
  expect((await lead.cli(['permissions', 'ls'])).stdout).toBe(
    'grant  self.rename  default (from your config)\ndeny   self.rename  default\n',
  )
  expect(await box.cli(['permissions', 'grant', 'default', 'self.renam'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean'),
  })
})

test('an agent cannot grant itself anything', async () => {
  const { box, lead } = await usePair()
  for (const command of [
    'permissions grant default self.rename',
    'permissions revoke lead self.rename',
    'setup --install-default-agent-permissions',
    'group create mine --owner lead --member peer',
    'group add mine lead --owner',
    'approve',
  ]) {
    expect(await lead.cli(command.split(' '))).toMatchObject({
      code: 5,
      stderr: expect.stringContaining(`: named-subagents ${command}\n`),
    })
  }
  const config = { agent: { default_permissions: ['self.rename'] } }
  const path = box.write('named-subagents/config.json', config)
  box.write('.named-subagents.json', config)
  const env = { NAMED_SUBAGENTS_CONFIG: path, XDG_CONFIG_HOME: box.project, NAMED_SUBAGENTS_CWD_CONFIG: '1' }
  expect((await lead.cli(['rename', 'x', '--config', path, '--cwd-config'], env)).code).toBe(5)
  expect(box.exists(join(box.state, 'permissions.json'))).toBe(false)
  expect((await readAuditLog(box)).map(({ outcome }) => outcome)).toEqual(Array(7).fill('not_permitted'))
})

test('permissions that cannot be read allow an agent nothing and are not overwritten', async () => {
  const { box, lead } = await usePair()
  const path = box.write(join(box.state, 'permissions.json'), '{"version":1,')
  expect(await lead.cli(['rename', 'x'])).toMatchObject({
    code: 5,
    stderr: expect.stringContaining('line 1, column 14'),
  })
  expect((await box.cli(['setup', '--install-default-agent-permissions'])).code).toBe(1)
  expect([box.read(path), (await box.cli(['rename', 'x', '--target', 'lead'])).code]).toEqual(['{"version":1,', 0])
})

test.each([
  { rules: [{ permission: 'self.rename', effect: 'Grant' }], groups: [] },
  { rules: [], groups: [{ name: 'g', members: [{ host: 'claude', id: 'a', isOwner: 'false' }] }] },
])('permissions edited to %j are refused, not guessed at', async (policy) => {
  const box = useSandbox()
  box.write(join(box.state, 'permissions.json'), { version: 1, ...policy })
  expect(await box.cli(['permissions', 'ls'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not a list of permissions'),
  })
})

test('--ask-human allows one rename on a yes, and none on a no or in silence', async () => {
  const { box, lead } = await usePair()
  const ask = async (title, answer: string[]) => {
    const outcome = codeOf(lead.cli(['rename', title, '--ask-human', '60s', '--json']))
    const id = await until(async () => /named-subagents approve (\w+)/.exec((await box.cli(['ls'])).stdout)?.[1])
    await box.cli(['approve', id, ...answer])
    return outcome
  }
  expect(await ask('no', ['--deny'])).toEqual([5, 'not_permitted'])
  expect(await ask('yes', [])).toEqual([0, 'queued'])
  expect(await codeOf(lead.cli(['rename', 'again', '--ask-human', '300ms', '--json']))).toEqual([5, 'not_permitted'])
  expect([box.readJson(lead.inbox).title, (await box.cli(['approve'])).code]).toEqual(['yes', 3])
  const renames = (await readAuditLog(box)).filter(({ action }) => action === 'rename')
  expect(renames.map(({ detail }) => detail)).toEqual(['declined', 'approval', 'no answer'])
})

test('a request whose asker was interrupted cannot be approved', async () => {
  const { box, lead } = await usePair()
  const asker = box.start(process.execPath, [CLI, 'rename', 'x', '--ask-human', '60s'], {
    env: { CLAUDE_CODE_SESSION_ID: lead.id },
  })
  await until(async () => (await box.cli(['approve', '--list'])).stdout.includes('asks to be titled'))
  expect((await box.cli(['approve', '--json'])).code).toBe(2)
  skipOnWindows('POSIX signals')
  await new Promise((done) => asker.on('close', done).kill('SIGINT'))
  expect((await box.cli(['approve'])).code).toBe(3)
})

test('revoke says when it changed nothing, and a session that runs no hooks gets no promise', async () => {
  const { box } = await usePair()
  await box.cli(['setup', '--install-default-agent-permissions'])
  expect((await box.cli(['permissions', 'revoke', 'lead', 'self.rename'])).stdout).toMatch(
    /^There was no rule.*The default still grants it/,
  )
  box.write('.claude/settings.json', { disableAllHooks: true })
  expect(await box.cli(['rename', 'x', '--target', 'lead'])).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('disableAllHooks'),
  })
})

test('racing renames to one title have one winner', async () => {
  const box = useSandbox()
  const sessions = await Promise.all([...'abcdefgh'].map((letter) => addSession(box, idOf(letter), letter)))
  for (const title of ['first', 'second', 'third']) {
    const outcomes = await Promise.all(sessions.map(({ id }) => box.cli(['rename', title, '--target', id])))
    expect(outcomes.map(({ code }) => code).sort()).toEqual([0, 6, 6, 6, 6, 6, 6, 6])
  }
})

test('the MCP tool takes its caller from the host, and is never the human', async () => {
  const { box, peer } = await usePair()
  await box.cli(['permissions', 'grant', 'default', 'agent.rename'])
  const server = box.start(process.execPath, [CLI, 'mcp'])
  let output = ''
  server.stdout?.on('data', (text) => {
    output += text
  })
  const call = async (id, _meta) => {
    const params = { name: 'rename_session', arguments: { title: 'worker', target: 'peer', ask_human: null }, _meta }
    server.stdin?.write(`${JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params })}\n`)
    const line = await until(() => output.split('\n').slice(0, -1)[id])
    return JSON.parse(JSON.parse(line).result.content[0].text)
  }
  expect(await call(0, undefined)).toMatchObject({ error: 'not_permitted' })
  expect(await call(1, { threadId: 'child', sessionId: 'root' })).toMatchObject({ error: 'not_permitted' })
  expect(await call(2, { threadId: 'root', sessionId: 'root' })).toMatchObject({
    conv_id: peer.id,
    caller_conv: 'root',
  })
})

test('emptied permissions allow an agent nothing, say so, and are begun anew by a grant', async () => {
  const box = useSandbox()
  const session = await addSession(box, idOf('a'), 'auth')
  for (const file of ['permissions', 'claims', 'approvals']) box.write(join(box.state, `${file}.json`), '')
  box.write(session.inbox, '')
  expect(await session.cli(['rename', 'next'])).toMatchObject({
    code: 5,
    stderr: expect.stringContaining('has been emptied, so its grants, denies and groups are lost.'),
  })
  expect((await box.cli(['permissions', 'grant', 'auth', 'self.rename'])).code).toBe(0)
  expect((await session.cli(['rename', 'next'])).code).toBe(0)
})

test('the MCP server answers odd requests in kind, and ends with its host', async () => {
  const { box } = await usePair()
  const start = () => {
    const server = box.start(process.execPath, [CLI, 'mcp'])
    const heard = { stdout: '', stderr: '' }
    for (const stream of ['stdout', 'stderr']) server[stream].on('data', (text) => (heard[stream] += text))
    server.stdin.on('error', () => {})
    const send = (id, params) =>
      server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params })}\n`)
    return { server, heard, send, exit: new Promise((done) => server.on('close', done)) }
  }
  const { server, heard, send, exit } = start()
  const answer = async (id, params) => {
    send(id, params)
    return JSON.parse(await until(() => heard.stdout.split('\n').slice(0, -1)[id]))
  }
  const rename = (input, threadId = 'root') => ({
    name: 'rename_session',
    arguments: { title: 'x', ...input },
    _meta: { threadId },
  })
  expect((await answer(0, { name: 'other' })).error.code).toBe(-32602)
  expect((await answer(1, rename({ target: { toString: 1 } }))).result.content[0].text).toContain('not_found')
  await answer(2, rename({}, 'x'.repeat(5_000_000)))
  expect(await readAuditLog(box)).toHaveLength(2)
  send(3, rename({ ask_human: '5m' }))
  await until(() => heard.stderr.includes('asks to be titled'))
  server.stdin.end()
  expect(await exit).toBe(0)

  const flooded = start()
  flooded.send(0, rename({ title: 'x'.repeat(11_000_000) }))
  flooded.server.stdin.end()
  expect([await flooded.exit, flooded.heard.stderr]).toEqual([1, expect.stringContaining('maximum size')])
})
