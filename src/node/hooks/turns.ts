/** The main agent's turns, for a host whose hooks run in its terminal and hear of each turn's start. */

import fs from 'node:fs'
import { readTmuxPane } from '../../core/base/environment.js'
import type { HookSession } from './hook-session.js'

export function beginTurn<Fields>(session: HookSession<Fields>): void {
  session.record(readTmuxPane(session.machine.env))
  session.recorder.noteTurn({ startedAt: Date.now() })
}

export async function finishTurn<Fields>(session: HookSession<Fields>): Promise<void> {
  const endedAt = Date.now()
  session.recorder.noteTurn({ startedAt: session.journal.session?.turn?.startedAt ?? endedAt, endedAt })
  await session.endTurn()
}

/** For a session's end. No hook fires for a turn that is cancelled, so the last one's edits may not be on record. */
export async function finishLastTurn<Fields>(session: HookSession<Fields>): Promise<void> {
  if (fs.existsSync(session.facts.transcript ?? '')) await session.endTurn()
}
