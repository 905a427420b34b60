import type { Elements, OutputEvent } from './elements.js'

/** A line's indent, or its first column: what the rest should stay clear of when it wraps. */
const LEAD = /^(?: *\S.{0,26}? {2,}| *)/

/** Draws an answer of `/names`. The host would read it as Markdown, and so act on the marks in a task or a report. */
export function drawOutput({ props }: OutputEvent, { Box, Text }: Elements): unknown {
  const beside = (lead: string, rest: unknown): unknown =>
    Box({ children: [Box({ flexShrink: 0, children: Text({ children: lead }) }), rest] })
  const drawLine = (line: string): unknown => {
    const lead = LEAD.exec(line)?.[0] ?? ''
    return beside(lead, Text({ children: line.slice(lead.length) || ' ' }))
  }
  const lines = props.text.replace(/^named-subagents: /, '').split('\n')
  // A drawing has a limit on its parts.
  const body = lines.length > 500 ? Text({ children: lines.join('\n') }) : lines.map(drawLine)
  return beside('  ⎿  ', Box({ flexDirection: 'column', children: body }))
}
