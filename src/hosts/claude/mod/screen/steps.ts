import { cutToCodePoints, toOneLine } from '../../../../core/base/text.js'
import type { ToolUse, TranscriptRow } from '../engine.js'
import type { Elements } from './elements.js'

/** One thing that an agent said or did, as a line in the panel. */
export interface Step {
  mark: string
  text: string
  /** A key of the host's theme. */
  colour?: string
}

const MAX_LENGTH = 400

/** The arguments that say most about a call, best first. */
const TELLING_ARGUMENTS = ['command', 'file_path', 'notebook_path', 'pattern', 'url', 'query', 'description']

/** Oldest first. What it did several times in a row, with one outcome, is one step. */
export function listSteps(rows: readonly TranscriptRow[]): Step[] {
  const steps = rows
    .filter(({ role }) => role === 'assistant')
    .flatMap(({ text, toolUses }) => [
      ...(text.trim() ? [{ mark: '›', text: shorten(text) }] : []),
      ...toolUses.map(toStep),
    ])
  const runs: { step: Step; count: number }[] = []
  for (const step of steps) {
    const last = runs.at(-1)
    if (last?.step.mark === step.mark && last.step.text === step.text) last.count++
    else runs.push({ step, count: 1 })
  }
  return runs.map(({ step, count }) => (count > 1 ? { ...step, text: `${count}× ${step.text}` } : step))
}

/** A blank row and the latest steps, always in `height` rows, so that nothing round them moves. */
export function drawSteps({ Box, Text }: Elements, steps: readonly Step[], height: number): unknown {
  const drawStep = ({ mark, text, colour = 'inactive' }: Step): unknown =>
    Text({ wrap: 'truncate-end', children: [Text({ color: colour, children: mark }), ` ${text}`] })
  return Box({ height, paddingTop: 1, flexDirection: 'column', children: steps.slice(1 - height).map(drawStep) })
}

function toStep({ tool, input, text: result, isError }: ToolUse): Step {
  const argument = TELLING_ARGUMENTS.map((key) => input[key]).find((value) => typeof value === 'string')
  const text = shorten(`${tool} ${argument ?? ''}`)
  if (isError) return { mark: '✗', text: `${text} → ${shorten(result ?? '')}`, colour: 'error' }
  return result === undefined ? { mark: '…', text, colour: 'suggestion' } : { mark: '✓', text, colour: 'success' }
}

function shorten(text: string): string {
  return toOneLine(cutToCodePoints(text, MAX_LENGTH))
}
