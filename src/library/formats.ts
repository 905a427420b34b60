import { escapeCodeUnit, toAsciiJson, toOneLine } from '../core/base/text.js'
import { alignColumns, measureColumns } from '../node/table.js'
import type { Assignment } from './assignment.js'

export interface LabelEntry {
  label: string
  nickname: string
  category: string
  subagent_type: string
  prompt: string
}

export function toLabels(plan: readonly Assignment[]): LabelEntry[] {
  return plan.map(({ description, nickname, category, subagent_type, prompt }) => ({
    label: description,
    nickname,
    category,
    subagent_type,
    prompt,
  }))
}

/** A statement for a Claude Code workflow script. */
export function toWorkflow(plan: readonly Assignment[]): string {
  const calls = plan.map(
    ({ prompt, description }) => `  () => agent(${toAsciiJson(prompt)}, {label: ${toAsciiJson(description)}}),`,
  )
  return ['const results = await parallel([', ...calls, ']);'].join('\n')
}

/** A YAML list of `instances`. */
export function toSwarm(plan: readonly Assignment[]): string {
  const instances = plan.flatMap(({ description, subagent_type, prompt }) => [
    `  - label: ${toYamlString(description)}`,
    `    agent_type: ${toYamlString(subagent_type)}`,
    `    prompt: ${toYamlString(prompt)}`,
  ])
  return ['instances:', ...instances].join('\n')
}

export function toTable(plan: readonly Assignment[]): string {
  const header = ['agent', 'subagent_type', 'theme']
  const rows = plan.map(({ emoji, nickname, subagent_type, theme }) =>
    [`${emoji} ${nickname}`, subagent_type, theme].map(toOneLine),
  )
  const rule = measureColumns([header, ...rows]).map((width, column) => '-'.repeat(column < 2 ? width : 'theme'.length))
  return alignColumns([header, rule, ...rows]).join('\n')
}

/** Like a JSON string, but some YAML parsers leave an escaped surrogate pair unjoined, so those become `\U…`. */
function toYamlString(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/gu, (character) =>
    character.length === 1
      ? escapeCodeUnit(character)
      : `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`,
  )
}
