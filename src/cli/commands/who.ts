import type { Command } from 'commander'
import { formatDuration, formatTime } from '../../core/base/duration.js'
import { own } from '../../core/base/json.js'
import { suggest } from '../../core/base/suggest.js'
import { messageOf, quote, toOneLine } from '../../core/base/text.js'
import { toNameKey } from '../../core/names/spelling.js'
import { Refusal } from '../../core/rename/refusal.js'
import { readDirectory, type Session } from '../../core/sessions/listing.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import { describeSession } from '../../core/sessions/select.js'
import { toAgentJson, toSessionJson } from '../../core/sessions/views.js'
import { bundledCategories } from '../../core/themes/bundled.js'
import type { CategorySpecs } from '../../core/themes/category.js'
import { loadContext } from '../context.js'
import { defineCommand } from '../define.js'
import { printError, printJson, printLines } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openWorld } from '../world.js'

interface Run {
  agent: AgentRecord
  session: Session
}

interface Namesake {
  name: string
  category?: string
  emoji?: string
  bio?: string
}

export function addWho(program: Command): void {
  defineCommand(program, 'who <name>', 'say who an agent is named after, and what it did', [
    'who Hudson',
    'who magellan-2 --json',
  ])
    .option('--json', 'print JSON')
    .action((name: string, options: { json?: boolean }, command: Command) =>
      reportRefusal(options, () => tell(name, loadThemes(command), options)),
    )
}

async function tell(typed: string, categories: CategorySpecs, { json }: { json?: boolean }): Promise<void> {
  const { sessions, problems } = await readDirectory(openWorld())
  for (const problem of problems) printError(problem)
  const everyone = sessions.flatMap((session) => session.agents.map((agent) => ({ agent, session })))
  const runs = everyone
    .filter(({ agent }) => agent.id === typed || isSameName(agent.name, typed))
    .sort((one, other) => other.agent.startedAt - one.agent.startedAt)
  const latest = runs[0]?.agent
  const namesake = latest?.bio
    ? latest
    : { ...findNamesake(categories, latest?.name ?? typed), ...(latest && { name: latest.name }) }
  if (!namesake.name) {
    const known = [
      ...everyone.map(({ agent }) => agent.name),
      ...Object.values(categories).flatMap(({ names }) => names),
    ]
    throw new Refusal('not_found', `No agent or name is called ${quote(typed)}.${suggest(typed, known)}`)
  }
  const { name, category = null, emoji = '', bio = '' } = namesake as Namesake
  if (json) {
    const agents = runs.map(({ agent, session }) => ({ ...toAgentJson(agent), session: toSessionJson(session) }))
    return void printJson({ name, category, bio, agents }, 2)
  }
  const heading = toOneLine(`${emoji} ${name}${bio && `: ${bio}`}`)
  printLines([
    heading,
    ...(runs.length > 0 ? runs.flatMap(formatRun) : ['', 'No agent has had this name in the last 30 days.']),
  ])
}

function formatRun({ agent, session }: Run): string[] {
  const { task, role, state, startedAt, endedAt, transcript = session.transcript } = agent
  const fields = {
    task,
    role,
    project: session.project,
    session: describeSession(session),
    when: `${formatTime(startedAt)} (${formatDuration(Date.now() - startedAt)} ago)`,
    outcome: endedAt ? `${state} after ${formatDuration(endedAt - startedAt)}` : state,
    transcript,
  }
  return ['', ...Object.entries(fields).flatMap(([label, value]) => (value ? `  ${label.padEnd(10)}  ${value}` : []))]
}

function findNamesake(categories: CategorySpecs, typed: string): Namesake | undefined {
  for (const spelling of [typed, typed.replace(/[-·]\d+$/, '')]) {
    for (const [category, { names, emoji, bios }] of Object.entries(categories)) {
      const name = names.find((other) => isSameName(other, spelling))
      if (name) return { name, category, emoji, bio: own(bios, name) }
    }
  }
  return undefined
}

/** A name in another script has no key, and is then compared as it stands. */
function isSameName(name: string, typed: string): boolean {
  return name === typed || (toNameKey(typed) !== '' && toNameKey(name) === toNameKey(typed))
}

/** What an agent did is still worth telling when the config is broken. */
function loadThemes(command: Command): CategorySpecs {
  try {
    return loadContext(command).registry.categories
  } catch (error) {
    printError(messageOf(error))
    return bundledCategories()
  }
}
