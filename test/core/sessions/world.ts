import fs from 'node:fs'
import { dirname } from 'node:path'
import type { Disk } from '../../../src/core/base/disk.js'
import type { World } from '../../../src/core/sessions/profile.js'
import type { SessionFacts } from '../../../src/core/sessions/record.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'
import { nodeWorld } from '../../../src/node/machine.js'
import { markProcess } from '../../../src/node/processes.js'
import type { Sandbox } from '../../rig/sandbox.js'
import { type StoredSession, storeSession } from '../../rig/sessions.js'

export const DAY_MS = 86_400_000

export const openWorld = (box: Sandbox, look?: 'thorough'): World => nodeWorld(KNOWN_HOSTS, box.env, look)

/** A session that the test's own process runs. */
export function describeFacts(id: string, more: Partial<SessionFacts> = {}): SessionFacts {
  return { host: 'codex', id, route: 'hooks', project: '/p', process: markProcess(process.pid), ...more }
}

/** Stores a session, and gives its folder. */
export function plantSession(box: Sandbox, id: string, more: Partial<StoredSession> = {}): string {
  return dirname(storeSession(box, { ...describeFacts(id), ...more }))
}

export function backdate(path: string, days: number): void {
  const then = new Date(Date.now() - days * DAY_MS)
  fs.utimesSync(path, then, then)
}

/** A world that notes each call to its disk. */
export function watchDisk(world: World): { world: World; calls: [method: string, path: string, text?: string][] } {
  const calls: [string, string, string?][] = []
  const watched = Object.entries(world.disk).map(([method, act]) => [
    method,
    (path: string, ...more: string[]) => {
      calls.push([method, path, more[0]])
      return act(path, ...more)
    },
  ])
  return { world: { ...world, disk: Object.fromEntries(watched) as Disk }, calls }
}

/** What lies in the state folder, apart from what all sessions share. */
export function listLeftovers(box: Sandbox): string[] {
  const shared = /^(?:\.gitignore|open|backups(?:..+)?|installs\.json|sessions|tidying\.json|queue|queue.[a-z]+)$/
  return (fs.readdirSync(box.state, { recursive: true }) as string[]).filter((name) => !shared.test(name))
}
