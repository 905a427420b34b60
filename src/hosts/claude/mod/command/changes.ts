import { blame, viewBlame } from '../../../../core/commands/blame.js'
import { diff, listCaveats, viewPatches, viewStat } from '../../../../core/commands/diff.js'
import { find, viewMatches } from '../../../../core/commands/find.js'
import { forget } from '../../../../core/commands/forget.js'
import { summarize } from '../../../../core/commands/summary.js'
import { viewSummary } from '../../../../core/commands/summary-view.js'
import { planUndo, undo, viewUndone, viewUndoPlan } from '../../../../core/commands/undo.js'
import type { Subcommand } from './subcommand.js'

/** The commands by which a name accounts for its work. */
export const CHANGE_COMMANDS: Readonly<Record<string, Subcommand>> = {
  blame: {
    usage: 'FILE [-L RANGE]',
    summary: 'a file with the agent that wrote each line',
    async run({ context, screen, flags, operands: [file = ''] }) {
      const answer = await blame(context, file, flags['-L'])
      return [...viewBlame(screen, answer), ...answer.problems]
    },
  },
  diff: {
    usage: 'NAME-OR-SESSION [--stat]',
    summary: "one agent's changes",
    async run({ context, screen, flags, operands: [name = ''] }) {
      const answer = await diff(context, name)
      return [...('--stat' in flags ? viewStat : viewPatches)(screen, answer.patches), ...listCaveats(answer)]
    },
  },
  summary: {
    usage: '[COMMITS-OR-SESSION]',
    summary: 'who did what, for a pull request',
    async run({ context, operands: [typed] }) {
      const answer = await summarize(context, typed)
      return [...viewSummary(answer), ...answer.problems]
    },
  },
  find: {
    usage: 'WORDS... [--project FOLDER] [--since DAY] [--until DAY] [--on DAY] [--all]',
    summary: 'agents and sessions by task, title or file',
    async run({ context, screen, flags, operands }) {
      const [project, since, until, on] = ['--project', '--since', '--until', '--on'].map((flag) => flags[flag]?.at(-1))
      const answer = await find(context, operands, { project, since, until, on, all: '--all' in flags })
      return [...viewMatches(context, screen, answer), ...answer.problems]
    },
  },
  undo: {
    usage: 'NAME-OR-SESSION [--yes]',
    summary: "take back one agent's edits",
    async run({ context, screen, flags, operands: [name = ''] }) {
      const plan = await planUndo(context, name)
      const end =
        '--yes' in flags
          ? viewUndone(plan, await undo(context, plan))
          : 'Nothing was changed. Add --yes to undo these edits.'
      return [...viewUndoPlan(screen, plan), end]
    },
  },
  forget: {
    usage: '[NAME-SESSION-OR-PATH] [--all]',
    summary: 'delete the source text that was kept of edits',
    run: async ({ context, flags, operands: [typed] }) =>
      (await forget(context, { typed, all: '--all' in flags })).told,
  },
}
