import { toOneLine } from '../base/text.js'
import { describeSpending } from './status.js'
import type { Contribution, Summary } from './summary.js'
import { countNoun, describeLines, nameSession } from './wording.js'

const MOST_FILES = 10

/** Markdown for a pull request. Users' text is set as code, where no link, mention or tag takes effect. */
export function viewSummary(summary: Summary): string[] {
  const { range = '', session, contributions, unknownLines, spending } = summary
  const heading = `## Who did what in ${toCode(session ? nameSession(session) : range)}`
  const unknown = unknownLines ? ['', `No author is on record for ${countNoun(unknownLines, 'added line')}.`] : []
  if (contributions.length === 0) return [heading, '', 'No work by an agent is on record.', ...unknown]
  const total = `Spent by these agents: ${describeSpending(spending) || 'unknown'}.`
  return [heading, '', ...contributions.flatMap(viewContribution), ...unknown, '', total]
}

function viewContribution({ session, agent, files }: Contribution): string[] {
  const who = agent
    ? `**${toText(agent.name)}**: ${toCode(agent.task || agent.role)}`
    : `**Main agent** of ${toCode(nameSession(session))}`
  const listed = files
    .slice(0, MOST_FILES)
    .map((file) => `  - ${toCode(file.path)} ${describeLines(file).replace(/ -0$/, '')}`)
  const more = files.length > MOST_FILES ? [`  - and ${countNoun(files.length - MOST_FILES, 'more file')}`] : []
  return [`- ${who}`, ...listed, ...more]
}

/** A name that we drew needs no quoting, but one that the dispatch came with may. */
function toText(name: string): string {
  return /^[\p{L}\d]+(?:-\d+)?$/u.test(name) ? name : toCode(name)
}

function toCode(text: string): string {
  const line = toOneLine(text) || '?'
  const longest = Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length))
  const [fence, gap] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : '']
  return fence + gap + line + gap + fence
}
