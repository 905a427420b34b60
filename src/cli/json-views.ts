import type { FileTotal } from '../core/activity/edits.js'
import type { Tokens, Wait } from '../core/activity/work.js'
import { cutToCodePoints } from '../core/base/text.js'
import type { AgentStatus } from '../core/commands/agent-status.js'
import type { Listing, SessionStatus } from '../core/commands/ls.js'
import { describeStatus } from '../core/commands/status.js'
import type { Holder, WhoAnswer, WhoOptions } from '../core/commands/who.js'
import type { Editor } from '../core/commands/who-path.js'
import { isRunning, measureWork } from '../core/sessions/record.js'
import { toAgentJson, toIsoTime, toSessionJson } from '../core/sessions/views.js'

/** What `ls --json` and `who --json` print. These shapes are a promise to scripts. Null is unknown. */

export function toListingJson({ sessions, requests }: Listing): object {
  const describe = (session: SessionStatus): object => ({
    ...toSessionJson(session),
    status: session.status ?? null,
    tmux: session.tmux ?? null,
    waiting: toWaitJson(session.wait),
    idle_since: toIsoTime(session.idleSince),
    tokens: toTokensJson(session.spending.tokens),
    cost_usd: session.spending.costUsd ?? null,
    cost_is_lower_bound: session.spending.isCostLowerBound,
    agents: session.agents.map(toStatusJson),
  })
  return { sessions: sessions.map(describe), requests }
}

export function toWhoJson(answer: WhoAnswer): object {
  if (answer.kind === 'path') {
    const { path, editors, hasMore, unseen, near } = answer
    const agents = editors.filter(({ agent }) => agent).map(toEditorJson)
    const sessions = editors.filter(({ agent }) => !agent).map(toEditorJson)
    return { path, agents, sessions, has_more: hasMore, unseen, near, note: 'Edits made through a shell are not seen.' }
  }
  if (answer.kind === 'line') {
    const { path, line, holder, options } = answer
    const written = { written_at: toIsoTime(line.edit?.at) }
    const agents = holder ? [{ ...toHolderJson(holder, options), ...written }] : []
    const sessions = line.edit && !holder ? [{ ...toSessionJson(line.edit.author.session), ...written }] : []
    return { path, line: line.number, agents, sessions }
  }
  const { name, category = null, bio = '', holders, options } = answer
  return { name, category, bio, agents: holders.map((holder) => toHolderJson(holder, options)) }
}

function toEditorJson({ agent, session, files }: Editor): object {
  const changed = { files: files.map(toEditJson) }
  return agent
    ? { ...toStatusJson(agent), ...changed, session: toSessionJson(session) }
    : { ...toSessionJson(session), ...changed }
}

const MAX_EXCERPT_LENGTH = 500

function toHolderJson({ agent, session, files, reading }: Holder, options: WhoOptions): object {
  const { checkout, mayHaveMoreEdits = false } = agent
  const whole = reading?.report
  const report = options.report ? whole : whole && cutToCodePoints(whole, MAX_EXCERPT_LENGTH)
  return {
    ...toStatusJson(agent),
    session: toSessionJson(session),
    worktree: checkout?.repository ? checkout.root : null,
    branch: checkout?.branch ?? null,
    children: session.agents.filter(({ parentId }) => parentId === agent.id).map(({ id, name }) => ({ id, name })),
    files: files?.map(toEditJson) ?? null,
    has_more_files: files !== undefined && mayHaveMoreEdits,
    report: report ?? null,
    report_is_cut: report !== whole,
    replies:
      reading?.replies?.map((reply) => (options.report ? reply : cutToCodePoints(reply, MAX_EXCERPT_LENGTH))) ?? [],
    transcript_is_partial: reading?.isPartial === true,
  }
}

/** `worked_ms` of a running agent is null, so that a listing changes only when something has happened. */
function toStatusJson(agent: AgentStatus): object {
  const { model = null, costUsd = null, failure = null, limit = null, doing, failuresInARow = null } = agent
  return {
    ...toAgentJson(agent),
    status: agent.isUnread && !agent.wait ? null : describeStatus(agent).kind,
    former_name: agent.formerName ?? null,
    worked_ms: isRunning(agent) ? null : measureWork(agent),
    failure: agent.state === 'failed' ? (failure ?? limit) : null,
    limit,
    model,
    tokens: toTokensJson(agent.tokens),
    cost_usd: costUsd,
    waiting: toWaitJson(agent.wait),
    doing: doing ? { tool: doing.tool, since: toIsoTime(doing.since) } : null,
    failures_in_a_row: failuresInARow,
    last_active_at: toIsoTime(agent.lastActiveAt),
  }
}

export function toTokensJson(tokens: Tokens | undefined): object | null {
  const { isLowerBound, ...counts } = tokens ?? {}
  return tokens ? { ...counts, ...(isLowerBound && { is_lower_bound: true }) } : null
}

function toWaitJson(wait: Partial<Wait> | undefined): object | null {
  if (!wait) return null
  const { tool = null, kind = tool ? 'permission' : null, since, tmux = null, isUncertain } = wait
  return { tool, since: toIsoTime(since), tmux, kind, is_certain: !isUncertain }
}

function toEditJson({ path, added, removed, at, kind, isUncertain }: FileTotal): object {
  const marks = { ...(kind === 'deleted' && { is_deleted: true }), ...(isUncertain && { is_certain: false }) }
  return { path, added: added ?? null, removed: removed ?? null, at: toIsoTime(at), ...marks }
}
