import { type Edit, measureWork, type Wait } from '../core/activity/activity.js'
import { cutToCodePoints } from '../core/base/text.js'
import type { AgentStatus } from '../core/commands/agent-status.js'
import type { Listing, SessionStatus } from '../core/commands/ls.js'
import type { Holder, WhoAnswer, WhoOptions } from '../core/commands/who.js'
import { SHELL_CAVEAT } from '../core/commands/wording.js'
import { toAgentJson, toSessionJson } from '../core/sessions/views.js'

/** What `ls --json` and `who --json` print. These shapes are a promise to scripts. Null is unknown. */

export function toListingJson({ sessions, requests }: Listing): object {
  const describe = (session: SessionStatus): object => ({
    ...toSessionJson(session),
    status: session.status ?? null,
    tmux: session.tmux ?? null,
    waiting: toWaitJson(session.wait),
    agents: session.agents.map(toStatusJson),
  })
  return { sessions: sessions.map(describe), requests }
}

export function toWhoJson(answer: WhoAnswer): object {
  if (answer.kind === 'path') {
    const { path, editors, hasMore } = answer
    const agents = editors.map(({ agent, session, files }) => ({
      ...toStatusJson(agent),
      files: files.map(toEditJson),
      session: toSessionJson(session),
    }))
    return { path, agents, has_more: hasMore, note: SHELL_CAVEAT }
  }
  const { name, category = null, bio = '', holders, options } = answer
  return { name, category, bio, agents: holders.map((holder) => toHolderJson(holder, options)) }
}

const MAX_EXCERPT_LENGTH = 500

function toHolderJson({ agent, session, reading }: Holder, options: WhoOptions): object {
  const { files, hasMoreFiles = false, checkout, transcript } = agent.activity
  const whole = reading?.report
  const report = options.report ? whole : whole && cutToCodePoints(whole, MAX_EXCERPT_LENGTH)
  return {
    ...toStatusJson(agent),
    transcript: agent.transcript ?? transcript ?? null,
    session: toSessionJson(session),
    worktree: checkout?.repository ? checkout.root : null,
    branch: checkout?.branch ?? null,
    children: session.agents.filter(({ parentId }) => parentId === agent.id).map(({ id, name }) => ({ id, name })),
    files: files?.map(toEditJson) ?? null,
    has_more_files: hasMoreFiles,
    report: report ?? null,
    report_is_cut: report !== whole,
    transcript_is_partial: reading?.isPartial === true,
  }
}

/** `worked_ms` of a running agent is null, so that a listing changes only when something has happened. */
function toStatusJson(agent: AgentStatus): object {
  const { model = null, tokens = null, costUsd = null, failure = null, wait } = agent.activity
  return {
    ...toAgentJson(agent),
    former_name: agent.formerName ?? null,
    worked_ms: agent.state === 'running' ? null : measureWork(agent, agent.activity),
    failure: agent.state === 'failed' ? failure : null,
    model,
    tokens,
    cost_usd: costUsd,
    waiting: toWaitJson(wait),
  }
}

function toWaitJson(wait: Partial<Wait> | undefined): object | null {
  return wait
    ? { tool: wait.tool ?? null, since: wait.since ? new Date(wait.since).toJSON() : null, tmux: wait.tmux ?? null }
    : null
}

function toEditJson({ path, added, removed, at }: Edit): object {
  return { path, added: added ?? null, removed: removed ?? null, at: new Date(at).toJSON() }
}
