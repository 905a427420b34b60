import type { FileTotal } from '../activity/edits.js'
import { listInWords, toOneLine } from '../base/text.js'
import type { World } from '../sessions/profile.js'
import type { Screen } from './context.js'
import { cutToWidth, fitRows } from './table.js'
import type { Editor, PathAnswer } from './who-path.js'
import {
  countNoun,
  describeAge,
  describeLines,
  nameAgent,
  nameSession,
  SHELL_CAVEAT,
  shortenPath,
  showPath,
} from './wording.js'

const HEADINGS = { agent: 'AGENT', when: 'WHEN', lines: 'LINES', task: 'TASK', changed: 'CHANGED', session: 'SESSION' }
const SQUEEZES = [
  ['task', 24],
  ['session', 16],
  ['session', 0],
  ['changed', 16],
  ['task', 4],
  ['agent', 12],
] as const

export function viewEditors(world: World, screen: Screen, answer: PathAnswer): string[] {
  const { path, editors, hasMore, unseen } = answer
  const shown = shortenPath(path, world.paths.home)
  const caveats = [...unseen.map((spot) => screen.paint('yellow', toOneLine(spot))), screen.paint('dim', SHELL_CAVEAT)]
  if (editors.length === 0) return [...describeNobody(answer, shown), ...caveats]
  const isCredited = ({ files }: Editor): boolean => files.some(({ isUncertain }) => !isUncertain)
  const rows = editors.filter(isCredited).map((editor): typeof HEADINGS => {
    const { agent, session, at } = editor
    const files = editor.files.filter(({ isUncertain }) => !isUncertain)
    return {
      agent: agent ? nameAgent(agent) : 'the main agent',
      when: describeAge(at) + (agent?.state === 'running' ? ', running' : ''),
      lines: describeLines({
        added: sumLines(files, 'added'),
        removed: sumLines(files, 'removed'),
        kind: files.length === 1 ? files[0]?.kind : undefined,
      }),
      task: cutToWidth(screen, toOneLine(agent ? agent.task || agent.role : ''), 60),
      changed: describeChanged(world, answer, files),
      session: `${toOneLine(session.host)} ${nameSession(session)}`,
    }
  })
  const headings = rows.some(({ changed }) => changed) ? HEADINGS : { ...HEADINGS, changed: '' }
  const [heading = '', ...lines] = fitRows(screen, [headings, ...rows], SQUEEZES)
  const bystanders = editors
    .filter((editor) => !isCredited(editor))
    .map(({ agent, session, at }) =>
      toOneLine(
        `Changed while ${agent?.name ?? `the main agent of ${nameSession(session)}`} ran a command, ${describeAge(at)}.`,
      ),
    )
  const more = hasMore ? ['Older ones are left out. --all shows them.'] : []
  return [
    screen.paint('bold', shown),
    ...(rows.length > 0 ? [screen.paint('dim', heading), ...lines] : []),
    ...bystanders,
    ...more,
    ...caveats,
  ]
}

/** "No agent" is said only where we would have seen one. */
function describeNobody({ root, isMissing, near, unseen }: PathAnswer, shown: string): string[] {
  if (isMissing) {
    const offer =
      near.length > 0
        ? [
            `Did you mean ${listInWords(
              near.map((path) => showPath(path, root)),
              'or',
            )}?`,
          ]
        : []
    return [`${shown} does not exist, and no change to it is on record.`, ...offer]
  }
  return [
    unseen.length > 0 ? `Who changed ${shown} is not known.` : `No agent is on record as having changed ${shown}.`,
  ]
}

function sumLines(files: readonly FileTotal[], kind: 'added' | 'removed'): number | undefined {
  const isKnown = files.every((edit) => edit[kind] !== undefined)
  return isKnown ? files.reduce((sum, edit) => sum + (edit[kind] as number), 0) : undefined
}

/** Which files, and in which checkout. Empty where it is the very file that was asked about, in the same checkout. */
function describeChanged(world: World, asked: PathAnswer, files: readonly FileTotal[]): string {
  const { path, checkout } = files[0] as FileTotal
  const first = showPath(path, checkout.root)
  const isAskedFile = files.length === 1 && first === showPath(asked.path, asked.root)
  const what = files.length > 1 ? countNoun(files.length, 'file') : first
  const where = checkout.root === asked.root ? '' : `in ${shortenPath(checkout.root, world.paths.home)}`
  return isAskedFile ? where : `${what} ${where}`.trimEnd()
}
