/** Codex takes a rewrite only with an allow decision. These show that the decision approves nothing. */
import { expect, test } from 'vitest'
import { Codex, callFromScript, collaborate, spawnAgent } from '../../rig/codex.js'
import { readStates, writeThemes } from '../../rig/install-hooks.js'
import { useSandbox } from '../../rig/use.js'
import { followUp, isTaken, withClient } from './helpers.js'

const ASKING = {
  sandbox_approval: true,
  rules: true,
  skill_approval: true,
  request_permissions: true,
  mcp_elicitations: true,
}
const POLICIES = { untrusted: 'untrusted', 'on-request': 'on-request', granular: { granular: ASKING } }

/** Runs one turn as a user's client does, declines whatever Codex asks, and gives the questions. */
function listQuestions(codex: Codex, approvalPolicy) {
  // Codex takes `untrusted` only from a client, and `granular` only as configuration.
  const policy =
    typeof approvalPolicy === 'string' ? { approvalPolicy } : { config: { approval_policy: approvalPolicy } }
  return withClient(codex, { ...policy, sandbox: 'read-only' }, async (client) => {
    expect(client.started.approvalPolicy).toEqual(approvalPolicy)
    await client.say('<<main>>')
    const describe = ({ method, params }) => `${params.threadId === client.threadId ? 'parent' : 'child'} ${method}`
    return client.listQuestions().map(describe)
  })
}

async function prepare(script, isInstalled, otherAnswer?, wait = ':') {
  const codex = await Codex.prepare(useSandbox(), { script })
  writeThemes(codex.box, { zebra: ['Nile'] })
  if (otherAnswer) {
    const output = JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...otherAnswer } })
    const hooks = [{ type: 'command', command: `cat > other-hook-ran; ${wait}; echo '${output}'` }]
    codex.box.write(codex.hooks, { hooks: { PreToolUse: [{ matcher: '.*spawn_agent', hooks }] } })
  }
  if (isInstalled) await codex.install()
  else if (otherAnswer) await codex.approveHooks()
  return codex
}

test.each(Object.keys(POLICIES))('under %s, Codex asks the same with our hooks as without', async (policy) => {
  const escalation = policy === 'untrusted' ? {} : { sandbox_permissions: 'require_escalated', justification: 'May I?' }
  for (const isInstalled of [false, true]) {
    const after = (part, turn, call) => () => codex.model.heardFrom(part, turn).then(() => call)
    const main = [
      spawnAgent('zebra'),
      after('zebra', 1, followUp('zebra', 'more')),
      after('more', 0, collaborate('send_message', { target: 'zebra', message: 'A note.' }, 'call_send')),
      collaborate('list_agents', { path_prefix: 'zebra' }, 'call_list'),
      collaborate('interrupt_agent', { target: 'zebra' }, 'call_interrupt'),
    ]
    const zebra = [callFromScript('exec_command', { cmd: 'touch made', ...escalation })]
    const codex = await prepare({ main, zebra }, isInstalled)

    expect(await listQuestions(codex, POLICIES[policy])).toEqual(['child item/commandExecution/requestApproval'])
    expect(codex.box.exists('made')).toBe(false)
    const { results } = codex.model.last('main')
    expect(results.call_list).toContain(isInstalled ? '/root/nile_zebra' : '/root/zebra')
    expect(results.call_interrupt).toContain('previous_status')
    expect(results.call_send).toBe('')
  }
})

test("another hook's denial wins, and the name is given back", async () => {
  const denial = { permissionDecision: 'deny', permissionDecisionReason: 'No subagents here.' }
  const codex = await prepare({ main: [spawnAgent('zebra')] }, true, denial)
  await codex.headless()
  expect(codex.model.last('main').results.call_zebra).toContain('No subagents here.')
  expect(readStates(codex.box)).toEqual({})
  expect(isTaken(codex.box, 'Nile')).toBe(false)
})

test("Codex does not act on another hook's ask, with our hooks or without", async () => {
  for (const isInstalled of [false, true]) {
    const ask = { permissionDecision: 'ask', permissionDecisionReason: 'Really?' }
    const codex = await prepare({ main: [spawnAgent('zebra')] }, isInstalled, ask)
    expect(await listQuestions(codex, 'untrusted')).toEqual([])
    expect(codex.box.exists('other-hook-ran')).toBe(true)
    expect(codex.model.last('main').results.call_zebra).toContain(isInstalled ? '/root/nile_zebra' : '/root/zebra')
  }
})

test("when another hook's rewrite replaces ours, the agent goes by that task name and our name is given back", async () => {
  const rewrite = { permissionDecision: 'allow', updatedInput: { task_name: 'theirs', message: '<<zebra>>' } }
  // Codex keeps the rewrite of the hook that ends last.
  const untilOursEnds = `until grep -rqs Nile ~/.local/state/named-subagents/sessions && ! pgrep -P $PPID -f '[h]ook-codex.cjs' >/dev/null; do sleep 0.1; done`
  const main = [spawnAgent('zebra'), () => codex.model.heardFrom('zebra').then(() => 'done')]
  const codex = await prepare({ main }, true, rewrite, untilOursEnds)
  await codex.headless()
  expect(codex.model.last('main').results.call_zebra).toContain('"/root/theirs"')
  expect(codex.model.toldNames('zebra')).toEqual([])
  expect(Object.keys(readStates(codex.box))).toEqual(['theirs'])
  expect(isTaken(codex.box, 'Nile')).toBe(false)
})
