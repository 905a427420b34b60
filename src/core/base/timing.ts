import type { Disk, Eventually } from './disk.js'

/** Runs each piece of work once the one before it has settled. */
export function makeQueue(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve()
  return (work) => {
    const next = last.then(work, work)
    last = next
    return next
  }
}

/** Looks until it has what it awaits or the deadline has passed, and gives what it saw last. */
export async function lookUntil<Found>(
  { sleep }: Pick<Disk, 'sleep'>,
  { deadline, pauseMs }: { deadline: number; pauseMs: number },
  look: () => Eventually<Found>,
  isAwaited: (found: Found) => boolean = Boolean,
): Promise<Found> {
  for (; ; await sleep(pauseMs)) {
    const found = await look()
    if (isAwaited(found) || Date.now() >= deadline) return found
  }
}
