import type { Elements, OutputEvent } from './elements.js'

/** A line's indent, or its first column: what the rest should stay clear of when it wraps. */
const LEAD = /^(?: *\S.{0,26}? {2,}| *)/

/** A drawing has a limit on its parts. */
const MOST_LINES_APART = 500

/** Draws an answer of `/names`. The host would read it as Markdown, and so act on the marks in a task or a report. */
export function drawOutput({ props }: OutputEvent, elements: Elements): unknown {
  return drawBeside(elements, '  ⎿  ', drawLines(elements, props.text.replace(/^named-subagents: /, '').split('\n')))
}

export function drawLines(elements: Elements, lines: readonly string[]): unknown {
  const { Box, Text } = elements
  const drawLine = (line: string): unknown => {
    const lead = LEAD.exec(line)?.[0] ?? ''
    return drawBeside(elements, lead, Text({ children: line.slice(lead.length) || ' ' }))
  }
  const children = lines.length > MOST_LINES_APART ? Text({ children: lines.join('\n') }) : lines.map(drawLine)
  return Box({ flexDirection: 'column', children })
}

function drawBeside({ Box, Text }: Elements, lead: string, rest: unknown): unknown {
  return Box({ children: [Box({ flexShrink: 0, children: Text({ children: lead }) }), rest] })
}
