import { describe, expect, test } from 'vitest'
import { parseWait } from '../../../src/core/rename/approvals.js'
import { findHolder } from '../../../src/core/rename/holders.js'
import { identifyCaller } from '../../../src/core/rename/identify.js'
import { authorize } from '../../../src/core/rename/policy.js'
import { chooseTitle } from '../../../src/core/rename/receive.js'
import { isPrintableTitle, isValidTitle } from '../../../src/core/rename/title.js'
import { describeUnrecorded } from '../../../src/core/sessions/listing.js'
import { matchSessions, shortenIds } from '../../../src/core/sessions/select.js'
import { chooseCaller } from '../../../src/hosts/claude/calling-agent.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'

const session = (id, more = {}) => ({ ...describeUnrecorded({ host: 'claude', id }), isLive: true, ...more })
const [lead, peer] = [session('lead'), session('peer')]

test.each(['a', 'x'.repeat(64), 'auth-refactor_2 [lead] {a} (b)', '-'])('%j is a title', (title) => {
  expect(isValidTitle(title)).toBe(true)
})

test.each([
  'x'.repeat(65),
  '修'.repeat(200),
  'a  b',
  'a/b',
  'a;',
  'é',
  '$a',
  'fix: auth bug #412',
  '修复\u3000登录',
  '👩‍💻 می‌خواهم',
])("%j is a person's title, and no agent's", (title) => {
  expect([isValidTitle(title), chooseTitle({ title, at: 0 }, undefined)]).toEqual([false, title])
})

test.each([
  '',
  ' ',
  'x'.repeat(201),
  ' a',
  'a ',
  'a\n',
  'a\nb',
  'a\tb',
  '\u001b[2J',
  'a\u202eb',
  'a\u2028b',
  '\ud83d',
  7,
  null,
])('%j is no title, on request or on delivery', (title) => {
  expect([isValidTitle(title), isPrintableTitle(title)]).toEqual([false, false])
  expect(chooseTitle({ title, at: 0 }, undefined)).toBeUndefined()
})

test.each([
  ['CAFE\u0301', true],
  ['Gödel', true],
  ['修复 Godel', false],
  ['修复', false],
])('beside a session "café" with an agent Godel, %j is held: %s', (title, isHeld) => {
  const other = session('other', { title: 'café', agents: [{ name: 'Godel' }] })
  expect(findHolder([other], lead, title) !== undefined).toBe(isHeld)
})

describe('authorize', () => {
  const rule = (effect, permission, who?) => ({ effect, permission, session: who })
  const group = (owner, ...members) => ({
    name: 'g',
    members: [
      ...(owner ? [{ ...owner, isOwner: true }] : []),
      ...members.map((member) => ({ ...member, isOwner: false })),
    ],
  })
  const SELF = 'self.rename'
  const PEER = 'agent.rename'

  test.each([
    ['nothing is granted by default', {}, lead, false],
    ['a grant', { rules: [rule('grant', SELF, lead)] }, lead, 'grant'],
    ["another session's grant", { rules: [rule('grant', SELF, peer)] }, lead, false],
    ['a default', { rules: [rule('grant', SELF)] }, lead, 'default'],
    ['the config', { configured: [SELF] }, lead, 'default'],
    ['a grant adds to the defaults', { rules: [rule('grant', PEER, lead)], configured: [SELF] }, lead, 'default'],
    ['a denial outranks a default', { rules: [rule('grant', SELF), rule('deny', SELF, lead)] }, lead, false],
    ['a default denial outranks the config', { rules: [rule('deny', SELF)], configured: [SELF] }, lead, false],
    ['a grant outranks a default denial', { rules: [rule('deny', SELF), rule('grant', SELF, lead)] }, lead, 'grant'],
    ['self.rename is not for peers', { rules: [rule('grant', SELF)] }, peer, false],
    ['agent.rename is not for oneself', { rules: [rule('grant', PEER)] }, lead, false],
    ['an owner', { groups: [group(lead, peer)] }, peer, 'owner'],
    ['an owner, itself', { groups: [group(lead, peer)] }, lead, false],
    ['a fellow member', { groups: [group(undefined, lead, peer)] }, peer, false],
    ['the owner of one group of two', { groups: [group(lead, peer), group(undefined, peer)] }, peer, false],
    ['an owner, of a session in no group', { groups: [group(lead)] }, peer, false],
    ['a denied owner', { groups: [group(lead, peer)], rules: [rule('deny', PEER, lead)] }, peer, false],
  ])('%s', (_, { rules = [], groups = [], configured = [] }, target, expected) => {
    const verdict = authorize({ rules, groups }, configured, lead, target)
    expect(verdict.allowed && verdict.by).toBe(expected)
  })
})

describe('selectors', () => {
  const sessions = [
    session('db345678-1', { title: 'api' }),
    session('db345678-2', { title: 'db' }),
    session('00123456-3', { title: 'db345678' }),
    session('dead0000-4', { title: 'api', isLive: false }),
  ]

  test.each([
    ['db', ['db345678-2']],
    ['DB', []],
    ['api', ['db345678-1']],
    ['db345678', ['00123456-3']],
    ['db345678-', ['db345678-1', 'db345678-2']],
    ['00123456', ['00123456-3']],
    ['0012345', []],
    ['', []],
  ])('%j matches %j', (selector, ids) => {
    expect(matchSessions(sessions, selector).map(({ id }) => id)).toEqual(ids)
  })

  test('a short id selects one session', () => {
    expect([...shortenIds(sessions).values()]).toEqual(['00123456', 'db345678-1', 'db345678-2', 'dead0000'])
  })
})

describe('who is calling', () => {
  const sessions = [
    session('one', { process: { pid: 10, started: '5' } }),
    session('root', { host: 'codex', process: { pid: 20 }, agents: [{ id: 'child' }] }),
    session('other', { host: 'codex', process: { pid: 20 } }),
    session('pilot', { host: 'copilot', process: { pid: 30 } }),
  ]
  const agent = (host?, id?, subagent?) => ({ kind: 'agent', session: host && { host, id }, subagent })

  test.each([
    ['no sign', {}, [{ pid: 3 }], { kind: 'human' }],
    ['a reused process id', {}, [{ pid: 10, started: '6' }], { kind: 'human' }],
    ['an emptied environment', {}, [{ pid: 3 }, { pid: 10, started: '5' }], agent('claude', 'one')],
    ['a borrowed id', { CLAUDE_CODE_SESSION_ID: 'two' }, [{ pid: 10 }], agent('claude', 'one')],
    ['a sandbox', { CLAUDE_CODE_SESSION_ID: 'two' }, [], agent('claude', 'two')],
    [
      'the nearer of two hosts',
      { CLAUDECODE: '1', CODEX_THREAD_ID: 'other' },
      [{ pid: 20 }, { pid: 10 }],
      agent('codex', 'other'),
    ],
    ['two hosts and no ancestry', { CLAUDECODE: '1', CODEX_THREAD_ID: 'other' }, [], agent()],
    ['a shared process and no id', {}, [{ pid: 20 }], agent()],
    ["Codex's subagent", { CODEX_SESSION_ID: 'root', CODEX_THREAD_ID: 'x' }, [], agent('codex', 'root', 'x')],
    ['one that hides its session', { CODEX_THREAD_ID: 'child' }, [], agent('codex', 'root', 'child')],
    [
      "OpenCode's subagent",
      { NAMED_SUBAGENTS_ROOT_SESSION: 'r', OPENCODE_SESSION_ID: 'c' },
      [],
      agent('opencode', 'r', 'c'),
    ],
    [
      "Kilo's subagent, which has OpenCode's mark too",
      { OPENCODE: '1', KILO: '1', NAMED_SUBAGENTS_ROOT_SESSION: 'r', NAMED_SUBAGENTS_KILO_SESSION: 'c' },
      [],
      agent('kilo', 'r', 'c'),
    ],
    ['OpenCode inside Kilo, or Kilo inside OpenCode', { KILO: '1', OPENCODE_PID: '7' }, [], agent()],
    ['Copilot CLI', { COPILOT_AGENT_SESSION_ID: 'pilot' }, [], agent('copilot', 'pilot')],
    ["Copilot CLI's subagent", { COPILOT_AGENT_SESSION_ID: 'x' }, [{ pid: 30 }], agent('copilot', 'pilot', 'x')],
    ['Gemini CLI', { GEMINI_CLI: '1' }, [], agent()],
    ['Qwen Code', { QWEN_CODE: '1' }, [], agent()],
    ['Cline', { CLINE_CONNECTOR_CLI_LAUNCH: '{}' }, [], agent()],
    ['Cursor', { CURSOR_AGENT: '1' }, [], agent()],
    ['some other agent', { AI_AGENT: 'x' }, [], agent()],
  ])('%s', (_, env, ancestors, expected) => {
    expect(identifyCaller({ env, ...KNOWN_HOSTS }, ancestors, sessions)).toEqual(expected)
  })

  test.each([
    [['rename x'], ['sleep 9'], undefined],
    [['sleep 9'], ['rename x'], 'sub'],
    [['rename x'], ['rename y'], 'sub'],
    [['./script'], [], undefined],
    [['./script'], ['./other'], 'sub'],
  ])('with open calls %j in the main thread and %j in a subagent, it is %s', (main, sub, expected) => {
    expect(chooseCaller([{ openCalls: main }, { agentId: 'sub', openCalls: sub }])).toBe(expected)
  })
})

test('a wait is in seconds unless it says otherwise, and at most five minutes', () => {
  expect(['30', '30s', '2m', '500ms', '99m'].map(parseWait)).toEqual([30_000, 30_000, 120_000, 500, 300_000])
  for (const wait of ['', '0', '-1', 'soon']) expect(() => parseWait(wait)).toThrow('is not a time to wait')
})
