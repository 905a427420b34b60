import type { Edit } from '../activity/activity.js'
import { toOneLine } from '../base/text.js'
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
  const { path, editors, hasMore } = answer
  const shown = shortenPath(path, world.paths.home)
  const caveat = screen.paint('dim', SHELL_CAVEAT)
  if (editors.length === 0) return [`No agent is on record as having changed ${shown}.`, caveat]
  const rows = editors.map((editor): typeof HEADINGS => {
    const { agent, session, files, at } = editor
    return {
      agent: nameAgent(agent),
      when: describeAge(at) + (agent.state === 'running' ? ', running' : ''),
      lines: describeLines({ added: sumLines(files, 'added'), removed: sumLines(files, 'removed') }),
      task: cutToWidth(screen, toOneLine(agent.task || agent.role), 60),
      changed: describeChanged(world, answer, editor),
      session: `${toOneLine(session.host)} ${nameSession(session)}`,
    }
  })
  const headings = rows.some(({ changed }) => changed) ? HEADINGS : { ...HEADINGS, changed: '' }
  const [heading = '', ...lines] = fitRows(screen, [headings, ...rows], SQUEEZES)
  const more = hasMore ? ['Older ones are left out. --all shows them.'] : []
  return [screen.paint('bold', shown), screen.paint('dim', heading), ...lines, ...more, caveat]
}

function sumLines(files: readonly Edit[], kind: 'added' | 'removed'): number | undefined {
  const isKnown = files.every((edit) => edit[kind] !== undefined)
  return isKnown ? files.reduce((sum, edit) => sum + (edit[kind] as number), 0) : undefined
}

/** Empty where it is the very file that was asked about, in the same checkout. */
function describeChanged(world: World, asked: PathAnswer, { files, root }: Editor): string {
  const first = showPath(files[0]?.path ?? '', root)
  const isAskedFile = first === showPath(asked.path, asked.root)
  const what = files.length > 1 ? countNoun(files.length, 'file') : first
  const where = root === asked.root ? '' : `in ${shortenPath(root, world.paths.home)}`
  return isAskedFile ? where : `${what} ${where}`.trimEnd()
}
