import type { Tokens } from '../activity/work.js'
import { formatDuration, formatTime } from '../base/duration.js'
import { spellCommand } from '../base/remedy.js'
import { quoteForShell } from '../base/shell.js'
import { cutToCodePoints, toOneLine } from '../base/text.js'
import type { World } from '../sessions/profile.js'
import { isRunning, measureWork } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import type { AgentStatus } from './agent-status.js'
import { showCode } from './blame.js'
import type { Screen } from './context.js'
import { describeStatus, describeWait, formatCost } from './status.js'
import { alignRows, cutToWidth, fitRows } from './table.js'
import type { Holder, LineAnswer, NameAnswer, WhoAnswer } from './who.js'
import { viewEditors } from './who-path-view.js'
import {
  countNoun,
  describeAge,
  describeLines,
  nameAgent,
  paintStatus,
  SHELL_CAVEAT,
  shortenPath,
  showPath,
} from './wording.js'

const UNKNOWN = 'unknown'
const MOST_FILES = 12
const MOST_REPORT_LINES = 4
const MOST_BRIEF_HOLDERS = 10
const LABEL_WIDTH = 12

export function viewWho(world: World, screen: Screen, answer: WhoAnswer): string[] {
  if (answer.kind === 'path') return viewEditors(world, screen, answer)
  if (answer.kind === 'line') return viewWriter(world, screen, answer)
  const { name, emoji = '', bio, holders, options } = answer
  const heading = screen.paint('bold', toOneLine(`${emoji} ${name}${bio ? `: ${bio}` : ''}`))
  if (holders.length === 0) return [heading, '', 'No agent has had this name in the last 30 days.']
  const told = options.report ? holders.slice(0, 1) : holders.filter(({ reading }) => reading)
  const cards = told.flatMap((holder) => ['', ...viewHolder(world, screen, holder, answer)])
  const report = options.report && holders[0]?.reading?.report
  if (report) {
    const replies = holders[0]?.reading?.replies ?? []
    const later = replies.flatMap((reply, index) => [
      '',
      screen.paint('dim', `Reply ${index + 1} to a later message:`),
      ...cleanLines(reply),
    ])
    return [heading, ...cards, '', ...cleanLines(report), ...later]
  }
  return [heading, ...cards, ...viewEarlier(world, screen, holders.slice(told.length), name)]
}

function viewWriter(world: World, screen: Screen, { path, line, holder, options }: LineAnswer): string[] {
  const { number, text, edit } = line
  const heading = [screen.paint('bold', `${shortenPath(path, world.paths.home)}:${number}`), showCode(text), '']
  if (!edit) return [...heading, 'Unknown: no edit on record wrote this line. That need not mean that a person did.']
  const when = `${formatTime(edit.at)} (${describeAge(edit.at)})`
  if (!holder) return [...heading, `Written by the main agent of ${describeSession(edit.author.session)}, ${when}.`]
  const card = viewHolder(world, screen, holder, { name: holder.agent.name, options, holders: [] })
  const report = options.report && holder.reading?.report
  return [
    ...heading,
    `Written by ${nameAgent(holder.agent)}, ${when}.`,
    ...card,
    ...(report ? ['', ...cleanLines(report)] : []),
  ]
}

/** One agent's card. */
export function viewHolder(
  world: World,
  screen: Screen,
  holder: Holder,
  { name, options, holders }: Pick<NameAnswer, 'name' | 'options' | 'holders'>,
): string[] {
  const { agent, session, reading } = holder
  const { model, tokens, costUsd, checkout, folder = session.project } = agent
  const { home } = world.paths
  const parent = session.agents.find(({ id }) => id === agent.parentId)
  const children = session.agents.filter(({ parentId }) => parentId === agent.id)
  const transcript = agent.transcript ?? session.transcript
  // A name leads to its newest holder.
  const address = holder === holders[0] ? agent.name : agent.id
  const fields: Record<string, string | string[] | undefined> = {
    agent: agent.name === name ? undefined : agent.name,
    formerly: agent.formerName,
    task: agent.task,
    role: agent.role,
    outcome: describeOutcome(agent),
    doing: describeDoing(screen, agent),
    active: isRunning(agent) && agent.lastActiveAt ? describeAge(agent.lastActiveAt) : undefined,
    started: `${formatTime(agent.startedAt)} (${describeAge(agent.startedAt)})`,
    worked: formatDuration(measureWork(agent)),
    model: model ?? UNKNOWN,
    tokens: tokens ? describeTokens(tokens) : UNKNOWN,
    cost: costUsd === undefined ? UNKNOWN : formatCost(costUsd),
    session: describeSession(session),
    [checkout?.repository ? 'worktree' : 'folder']: shortenPath(checkout?.root ?? folder, home),
    branch: checkout && !checkout.repository ? undefined : (checkout?.branch ?? UNKNOWN),
    parent: parent?.name ?? agent.parentId,
    children: children.map((child) => child.name).join(', '),
    files: viewFiles(screen, holder, checkout?.root ?? folder, options.all),
    report: options.report && reading?.report ? undefined : viewExcerpt(world, screen, holder, address),
    replies:
      reading?.replies?.length && !options.report
        ? `${reading.replies.length} to later messages, which --report shows`
        : undefined,
    transcript: transcript && shortenPath(transcript, home) + (reading?.isPartial ? ' (read only in part)' : ''),
  }
  return Object.entries(fields).flatMap(([label, value]) => {
    const lines = typeof value === 'string' ? [toOneLine(value)].filter(Boolean) : (value ?? [])
    return lines.map((line, index) =>
      `  ${screen.paint('dim', (index === 0 ? label : '').padEnd(LABEL_WIDTH))}${line}`.trimEnd(),
    )
  })
}

function describeOutcome(agent: AgentStatus): string {
  const { wait, failure } = agent
  const { kind, text, isTroubled } = describeStatus({
    ...agent,
    doing: undefined,
    lastActiveAt: agent.doing ? undefined : agent.lastActiveAt,
  })
  if (wait)
    return `${wait.isUncertain ? 'may be waiting' : 'waiting'} for ${describeWait(wait)}, since ${describeAge(wait.since)}`
  if (kind === 'failed') return `failed: ${failure ?? 'reason unknown'}`
  return isTroubled ? `running, ${text}` : text
}

function describeDoing(screen: Screen, { doing, wait }: AgentStatus): string | undefined {
  if (!doing || wait) return undefined
  const text = `${doing.tool} for ${formatDuration(Date.now() - doing.since)}${doing.detail ? `: ${doing.detail}` : ''}`
  return cutToWidth(screen, toOneLine(cutToCodePoints(text, 1000)), (screen.columns ?? 120) - LABEL_WIDTH - 2)
}

function describeTokens({ input, output, cached, isLowerBound }: Tokens): string {
  const format = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')
  const counts = `${format(input)} in${cached > 0 ? ` (${format(cached)} cached)` : ''}, ${format(output)} out`
  return isLowerBound ? `at least ${counts}` : counts
}

function viewFiles(screen: Screen, { files, agent }: Holder, root: string, all = false): string[] {
  if (!files || (files.length === 0 && agent.mayHaveMoreEdits)) return [UNKNOWN]
  if (files.length === 0) return [`none. ${SHELL_CAVEAT}`]
  const shown = all ? files : files.slice(0, MOST_FILES)
  const lines = alignRows(
    screen,
    shown.map((file) => [
      showPath(file.path, root),
      file.isUncertain ? `changed while ${toOneLine(agent.name)} ran a command` : describeLines(file),
    ]),
  )
  if (shown.length < files.length) lines.push(`and ${files.length - shown.length} more, which --all shows`)
  return agent.mayHaveMoreEdits ? [...lines, 'and perhaps more, which could not be read'] : lines
}

function viewExcerpt(world: World, screen: Screen, { agent, reading }: Holder, address: string): string[] {
  const remedy = spellCommand(world, `who ${quoteForShell(toOneLine(address))} --report`)
  if (!reading?.report) {
    if (reading?.isMissing) return [`${UNKNOWN}: its transcript cannot be read from here`]
    if (reading?.isReportUnread) return [`not read. It takes a moment: ${remedy}`]
    if (reading?.isPartial) return [UNKNOWN]
    return [agent.state === 'running' ? 'none yet' : 'none']
  }
  const whole = cleanLines(reading.report).filter(Boolean)
  const width = (screen.columns ?? 120) - LABEL_WIDTH - 2
  const excerpt = whole
    .slice(0, MOST_REPORT_LINES)
    .map((line) => cutToWidth(screen, cutToCodePoints(line, 1000), width))
  const isWhole = whole.every((line, index) => line === excerpt[index])
  return isWhole ? excerpt : [...excerpt, screen.paint('dim', `All of it: ${remedy}`)]
}

function cleanLines(text: string): string[] {
  return text.trim().split('\n').map(showCode)
}

function viewEarlier(world: World, screen: Screen, holders: readonly Holder[], name: string): string[] {
  if (holders.length === 0) return []
  const toCells = ({ agent }: Holder): Record<'name' | 'task' | 'state' | 'when', string> => ({
    name: `  ${toOneLine(agent.name)}`,
    task: toOneLine(agent.task),
    state: paintStatus(screen, agent),
    when: describeAge(agent.startedAt),
  })
  const rows = fitRows(screen, holders.slice(0, MOST_BRIEF_HOLDERS).map(toCells), [['task', 4]])
  const remedy = spellCommand(world, `who ${quoteForShell(toOneLine(name))} --all`)
  return ['', `${countNoun(holders.length, 'earlier agent')}. In full: ${remedy}`, ...rows]
}
