import fs from 'node:fs'
import { join } from 'node:path'
import type { Disk } from '../../../src/core/base/disk.js'
import type { World } from '../../../src/core/sessions/profile.js'
import type { SessionFacts } from '../../../src/core/sessions/record.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'
import { nodeWorld } from '../../../src/node/machine.js'
import { markProcess } from '../../../src/node/processes.js'
import type { Sandbox } from '../../rig/sandbox.js'

export const DAY_MS = 86_400_000

export const openWorld = (box: Sandbox, look?: 'thorough'): World => nodeWorld(KNOWN_HOSTS, box.env, look)

/** A session that the test's own process runs. */
export function describeFacts(id: string, more: Partial<SessionFacts> = {}): SessionFacts {
  return { host: 'codex', id, route: 'hooks', project: '/p', process: markProcess(process.pid), ...more }
}

/** Writes a record as a copy that keeps no index does: beside its place, and then onto it. */
export function plantRecord(box: Sandbox, id: string, more: object = {}): string {
  const record = { version: 1, ...describeFacts(id), startedAt: 1, updatedAt: Date.now(), agents: [], ...more }
  const folder = join(box.state, `sessions/${record.host}-${id}`)
  fs.renameSync(box.write(join(folder, 'pending'), record), join(folder, 'session.json'))
  return folder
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
  const shared = /^(?:live|live.\.scanned-v1|sessions|tidying\.json|queue|queue.[a-z]+)$/
  return (fs.readdirSync(box.state, { recursive: true }) as string[]).filter((name) => !shared.test(name))
}
