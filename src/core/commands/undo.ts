import { mapInBatches } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { isAtOrInside, isSamePath } from '../base/paths.js'
import { quoteForShell } from '../base/shell.js'
import { listInWords, toOneLine } from '../base/text.js'
import { type Author, listAuthors, workOf } from '../patches/credits.js'
import { formatPatch } from '../patches/format.js'
import { askGit } from '../patches/git.js'
import { writeRedo } from '../patches/store.js'
import { Refusal } from '../rename/refusal.js'
import { nameFolder } from '../sessions/places.js'
import { isRunning } from '../sessions/record.js'
import { NO_REPOSITORY, nameAuthor } from './blame.js'
import type { CommandContext, Screen } from './context.js'
import { type AuthorDiff, diff, viewPatches, viewStat } from './diff.js'
import { placeTyped } from './file-identity.js'
import { changeAsHuman } from './human.js'
import { listSessions } from './ls.js'
import { describeAge } from './wording.js'

export interface UndoPlan extends AuthorDiff {
  root: string
  /** What `git apply -R` is to be given. */
  text: string
}

/** Whatever the config says, git is to match these very bytes. */
const APPLY = ['-c', 'core.autocrlf=false', 'apply', '--whitespace=nowarn', '--no-ignore-whitespace']

/** What taking back an agent's edits would change. Refuses where that is not safe. */
export async function planUndo(context: CommandContext, typed: string): Promise<UndoPlan> {
  const { root, repository } = (await placeTyped(context, '.')).checkout
  if (!repository) throw new Refusal('unsupported', `This folder ${NO_REPOSITORY}`)
  const found = await diff(context, typed)
  const { author, checkout, patches, obstacles, otherRoots, problems } = found
  const refuse = (cause: string): Refusal =>
    new Refusal('unsafe', `The edits of ${nameAuthor(author)} cannot be undone, and nothing was changed. ${cause}`)
  const elsewhere = [checkout?.root ?? root, ...otherRoots].filter((other) => !isSamePath(other, root))
  if (elsewhere.length > 0) throw refuse(`It made edits in another checkout: ${listInWords(elsewhere)}.`)
  const working = (await listSessions(context, {})).sessions.flatMap((session) =>
    listAuthors([session]).filter((each) => isAtWork(each, session.isInTurn, root)),
  )
  if (working.length > 0) throw refuse(`An agent is running in this checkout: ${listInWords(working.map(nameAuthor))}.`)
  if (obstacles.size > 0) throw refuse([...obstacles].map(([path, reason]) => `\n  ${path}: ${reason}`).join(''))
  if (patches.length === 0) throw refuse(['No change of its is on record.', ...problems].join('\n'))
  return { ...found, root, text: patches.map(formatPatch).join('') }
}

/** Carries out a plan, if it still holds, and gives the path of the patch that would redo the edits. */
export async function undo(context: CommandContext, { author, root, text }: UndoPlan): Promise<string> {
  const { world } = context
  let redo = ''
  await changeAsHuman(context, 'undo', async () => {
    const present = await planUndo(context, author.agent?.id ?? author.session.id)
    if (present.text !== text) throw new Refusal('unsafe', 'The files have changed since the preview. Run it again.')
    redo = await writeRedo(world, nameFolder(author.session), text)
    await applyInReverse(world, present)
    return `Undid the edits of ${nameAuthor(author)} in ${root}.`
  })
  return redo
}

/** git changes all files or none, but passes each through its filters and makes it anew, so bytes and mode are put right. */
async function applyInReverse(machine: Machine, { root, text, patches, earlier }: UndoPlan): Promise<void> {
  const { disk } = machine
  const remaining = patches.filter(({ kind }) => kind !== 'created')
  const modes = await mapInBatches(remaining, async ({ path }) => (await disk.locate(`${root}/${path}`)).mode)
  await askGit(machine, root, [...APPLY, '--reverse'], text)
  for (const [index, { path }] of remaining.entries()) {
    const file = `${root}/${path}`
    await disk.write(file, earlier.get(path) as string, modes[index] ?? (await disk.locate(file)).mode)
  }
}

function isAtWork(author: Author, isInTurn: boolean | undefined, root: string): boolean {
  const { session, agent } = author
  const { checkout, folder = session.project, edits = [] } = workOf(author)
  const isHere = checkout ? isSamePath(checkout.root, root) : isAtOrInside(folder, root)
  return (
    !!(agent ? isRunning(agent) : isInTurn) && (isHere || edits.some((edit) => isSamePath(edit.checkout.root, root)))
  )
}

export function viewUndoPlan(screen: Screen, { author, patches, problems }: UndoPlan): string[] {
  const { task, startedAt } = author.agent ?? { ...author.session, task: '' }
  const about = toOneLine([task, `started ${describeAge(startedAt)}`].filter(Boolean).join(', '))
  const heading = screen.paint('bold', `To take back, of ${nameAuthor(author)} (${about}):`)
  return [...viewPatches(screen, patches), '', heading, ...viewStat(screen, patches), ...problems.map(toOneLine)]
}

export function viewUndone({ author, root }: UndoPlan, redo: string): string {
  return toOneLine(
    `Undid the edits of ${nameAuthor(author)}. To redo them: git -C ${quoteForShell(root)} apply ${quoteForShell(redo)}`,
  )
}
