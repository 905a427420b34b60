/** What `blame`, `diff`, `summary` and `find` print as JSON. These shapes are a promise to scripts. Null is unknown. */
import type { Work } from '../core/activity/work.js'
import type { Blame } from '../core/commands/blame.js'
import { type AuthorDiff, countByFile, listCaveats } from '../core/commands/diff.js'
import type { Matches } from '../core/commands/find.js'
import type { Contribution, Summary } from '../core/commands/summary.js'
import { type Author, workOf } from '../core/patches/credits.js'
import { formatPatch } from '../core/patches/format.js'
import { toAgentJson, toSessionJson } from '../core/sessions/views.js'
import { toTokensJson } from './json-views.js'

export function toBlameJson({ path, lines }: Blame): object {
  return { path, lines: lines.map(({ number, edit }) => ({ line: number, ...identify(edit?.author) })) }
}

export function toDiffJson(answer: AuthorDiff): object {
  const { author, checkout, patches } = answer
  const patch = patches.map(formatPatch).join('')
  return {
    ...identify(author),
    root: checkout?.root ?? null,
    files: countByFile(patches),
    patch,
    notes: listCaveats(answer),
  }
}

export function toSummaryJson(summary: Summary): object {
  const { range = null, session, contributions, unknownLines = null } = summary
  const describe = (contribution: Contribution): object => ({
    ...identify(contribution),
    task: contribution.agent?.task ?? null,
    files: contribution.files.map(({ path, added = null, removed = null }) => ({ path, added, removed })),
    ...toSpendingJson(workOf(contribution)),
  })
  return {
    range,
    session: session ? toSessionJson(session) : null,
    agents: contributions.filter(({ agent }) => agent).map(describe),
    sessions: contributions.filter(({ agent }) => !agent).map(describe),
    unknown_lines: unknownLines,
    ...toSpendingJson(summary.spending),
    cost_is_lower_bound: summary.spending.isCostLowerBound === true,
  }
}

export function toMatchesJson({ matches, hasMore }: Matches): object {
  return {
    agents: matches.flatMap(({ agent, session, files }) =>
      agent ? { ...toAgentJson(agent), session: toSessionJson(session), files } : [],
    ),
    sessions: matches.flatMap(({ agent, session, files }) => (agent ? [] : { ...toSessionJson(session), files })),
    has_more: hasMore,
  }
}

function identify(author: Author | undefined): object {
  return {
    name: author?.agent?.name ?? null,
    agent_id: author?.agent?.id ?? null,
    session_id: author?.session.id ?? null,
  }
}

function toSpendingJson({ tokens, costUsd }: Work): object {
  return { tokens: toTokensJson(tokens), cost_usd: costUsd ?? null }
}
