import { expect } from 'vitest'
import type { Sandbox } from './sandbox.js'

/** What the CLI answers as JSON. */
// biome-ignore lint/suspicious/noExplicitAny: tests assert on the shape
export async function askCli(box: Sandbox, ...args: string[]): Promise<any> {
  return JSON.parse((await box.cli([...args, '--json'])).stdout)
}

/** Waits until `ls` says this of an agent, or with no name of the latest session. */
export async function expectListed(box: Sandbox, name: string | undefined, wanted: object): Promise<void> {
  const look = async (): Promise<unknown> => {
    const [session] = (await askCli(box, 'ls')).sessions
    return name ? session?.agents.find((agent: { name: string }) => agent.name === name) : session
  }
  await expect.poll(look, { timeout: 60_000 }).toMatchObject(wanted)
}
