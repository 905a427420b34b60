import { lookUntil } from '../base/timing.js'
import { postTitle } from '../sessions/inbox.js'
import { readSession } from '../sessions/logs.js'
import { findProfile, type TitleRoute, type World } from '../sessions/profile.js'
import type { Session } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import { Refusal } from './refusal.js'

export interface Delivery {
  status: 'applied' | 'queued'
  note: string
}

/** Gets a valid title to a session, or throws a Refusal. */
export type Deliver = (target: Session, title: string) => Promise<Delivery>

export const APPLIED: Delivery = { status: 'applied', note: 'The session has its new title.' }

const WHEN: Record<ReturnType<TitleRoute['appliesAt']>, string> = {
  once: "at the session's next prompt",
  'next-prompt': "at the session's next prompt",
  'turn-end': "when the session's turn ends, or else with its next one",
  'session-end': 'only when the session ends: its managed settings keep us from its prompts',
}

const PATIENCE_MS = 2000
const POLL_MS = 50

/** Leaves the title for our plugin or hooks in that session, and waits a moment to see it applied. */
export async function deliverByInbox(world: World, target: Session, title: string): Promise<Delivery> {
  const appliesAt = (await findRoute(world, target)).appliesAt(target)
  await postTitle(world, target, { title, replaces: target.title, at: Date.now() })
  const pace = { deadline: Date.now() + PATIENCE_MS, pauseMs: POLL_MS }
  const isApplied = async (): Promise<boolean> => (await readTitle(world, target)) === title
  if (appliesAt === 'once' && (await lookUntil(world.disk, pace, isApplied))) return APPLIED
  return { status: 'queued', note: `The title will be applied ${WHEN[appliesAt]}.` }
}

/** What the host says that the title is now. */
export async function readTitle(world: World, session: Session): Promise<string | undefined> {
  const route = findProfile(world, session.host)?.titles
  return route !== 'none' && route?.read ? route.read(world, session) : (await readSession(world, session))?.title
}

/** How a title reaches a session. Throws a Refusal where no title can reach the session. */
async function findRoute(world: World, target: Session): Promise<TitleRoute> {
  const profile = findProfile(world, target.host)
  const what = `The ${describeSession(target)}`
  if (!profile) throw new Refusal('unsupported', `${what} is of a host that this version does not know. Update it.`)
  if (profile.titles === 'none') {
    throw new Refusal(
      'unsupported',
      `Renaming is unsupported in ${profile.title}, which lets us set no session's title.`,
    )
  }
  if (!target.isLive) throw new Refusal('undeliverable', `${what} is not running. Resume it first.`)
  const obstacle = await profile.titles.findObstacle?.(world, target)
  if (obstacle) throw new Refusal('undeliverable', `${what} ${obstacle}`)
  return profile.titles
}
