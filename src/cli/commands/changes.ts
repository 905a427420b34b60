/** The commands by which a name accounts for its work. */
import { type Command, Option } from 'commander'
import { blame, viewBlame } from '../../core/commands/blame.js'
import type { CommandContext } from '../../core/commands/context.js'
import { diff, listCaveats, viewPatches, viewStat, warnOfFolder } from '../../core/commands/diff.js'
import { type FindOptions, find, viewMatches } from '../../core/commands/find.js'
import { forget } from '../../core/commands/forget.js'
import { summarize } from '../../core/commands/summary.js'
import { viewSummary } from '../../core/commands/summary-view.js'
import { planUndo, undo, viewUndone, viewUndoPlan } from '../../core/commands/undo.js'
import { formatPatch } from '../../core/patches/format.js'
import { toBlameJson, toDiffJson, toMatchesJson, toSummaryJson } from '../change-views.js'
import { collect, defineCommand } from '../define.js'
import { printError, printJson } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openContext } from '../run.js'
import { openScreen, printView } from '../screen.js'

export function addBlame(program: Command): void {
  const command = defineCommand(program, 'blame <file>', 'show a file with the agent that wrote each line', [
    'blame src/auth.ts',
    'blame src/auth.ts -L 40,60 --json',
  ]).option('-L, --lines <range>', 'only these lines: 40,60 or 40,+5. May be repeated', collect)
  setAction<string, { lines?: string[] }>(command, async (context, file, { lines, json }) => {
    const answer = await blame(context, file, lines)
    answer.problems.forEach(printError)
    return json ? toBlameJson(answer) : viewBlame(openScreen(), answer)
  })
}

export function addDiff(program: Command): void {
  const command = defineCommand(program, 'diff <name-or-session>', "show one agent's changes, or a main agent's", [
    'diff Hudson',
    'diff Hudson --stat',
    'diff Hudson > hudson.patch',
  ]).option('--stat', 'count the lines of each file')
  setAction<string, { stat?: boolean }>(command, async (context, name, { stat, json }) => {
    const answer = await diff(context, name)
    listCaveats(answer).forEach(printError)
    if (json) return toDiffJson(answer)
    if (stat || process.stdout.isTTY) return (stat ? viewStat : viewPatches)(openScreen(), answer.patches)
    const warning = warnOfFolder(answer, context.cwd)
    if (warning) printError(warning)
    // A pipe gets the very bytes, or git would not take them.
    return answer.patches.map((patch) => formatPatch(patch).slice(0, -1))
  })
}

export function addSummary(program: Command): void {
  const summary = "write who did what as Markdown: by default on this branch, or in this folder's latest session"
  const command = defineCommand(program, 'summary [commits-or-session]', summary, [
    'summary | gh pr create --title "Fix the login" --body-file -',
    'summary v1.2..HEAD',
    'summary "auth refactor" --json',
  ])
  setAction<string | undefined>(command, async (context, typed, { json }) => {
    const answer = await summarize(context, typed)
    answer.problems.forEach(printError)
    return json ? toSummaryJson(answer) : viewSummary(answer)
  })
}

export function addFind(program: Command): void {
  const command = defineCommand(program, 'find <words...>', 'find agents and sessions by their task, title or files', [
    'find auth bug --on tuesday',
    'find cart.ts --project . --since 7d',
  ])
    .option('--project <folder>', 'only in this folder or repository')
    .option('--since <day>', 'from this day on: 2026-03-01, today, yesterday, tuesday or 3d')
    .option('--until <day>', 'up to the end of this day')
    .addOption(new Option('--on <day>', 'on this day').conflicts(['since', 'until']))
    .option('--all', 'leave out no match')
  setAction<string[], FindOptions>(command, async (context, words, options) => {
    const answer = await find(context, words, options)
    answer.problems.forEach(printError)
    return options.json ? toMatchesJson(answer) : viewMatches(context, openScreen(), answer)
  })
}

export function addUndo(program: Command): void {
  const command = defineCommand(
    program,
    'undo <name-or-session>',
    "take back one agent's edits, and leave all others",
    ['undo Hudson', 'undo Hudson --yes'],
  ).option('-y, --yes', 'do not ask. Without this and without a terminal, it only previews')
  setAction<string, { yes?: boolean }>(command, async (context, name, { yes, json }) => {
    const plan = await planUndo(context, name)
    if (!json) printView(viewUndoPlan(openScreen(), plan))
    const canAsk = !json && process.stdin.isTTY && process.stdout.isTTY
    const redo = yes || (canAsk && (await confirm('Undo these edits?'))) ? await undo(context, plan) : undefined
    if (json) return { ...toDiffJson(plan), undone: redo !== undefined, redo: redo ?? null }
    return [redo ? viewUndone(plan, redo) : `Nothing was changed.${canAsk ? '' : ' Add --yes to undo these edits.'}`]
  })
}

export function addForget(program: Command): void {
  const command = defineCommand(
    program,
    'forget [name-session-or-path]',
    'delete the source text that was kept of edits',
    ['forget config/keys.ts', 'forget Hudson', 'forget --all'],
  ).option('--all', 'delete every patch')
  setAction<string | undefined, { all?: boolean }>(command, async (context, typed, { all, json }) => {
    const { count, told } = await forget(context, { typed, all })
    return json ? { deleted: count } : [told]
  })
}

/** Adds `--json`. The action answers with the lines to print, or under that flag with the value. */
function setAction<Operand, Options = object>(
  command: Command,
  act: (context: CommandContext, operand: Operand, options: Options & { json?: boolean }) => Promise<string[] | object>,
): void {
  command.option('--json', 'print JSON').action((operand: Operand, options: Options & { json?: boolean }) =>
    reportRefusal(options, async () => {
      const answer = await act(openContext(command), operand, options)
      if (!Array.isArray(answer)) printJson(answer, 2)
      else if (answer.length > 0) printView(answer)
    }),
  )
}

async function confirm(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline/promises')
  const terminal = createInterface({ input: process.stdin, output: process.stdout })
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '')
  terminal.close()
  return /^y(?:es)?$/i.test(answer.trim())
}
