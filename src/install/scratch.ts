import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { askVersion, type ProgramVersion } from './probe.js'

/** Lends a private folder. Hosts create files in their home even to tell their version, and get this one instead. */
export async function withScratchFolder<Result>(use: (folder: string) => Result | Promise<Result>): Promise<Result> {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'named-subagents-')))
  try {
    return await use(folder)
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** `homeVariables` are those that move the folders which the program writes to. */
export function askVersionApart(
  program: string,
  homeVariables: readonly string[],
): Promise<ProgramVersion | undefined> {
  return withScratchFolder((folder) => {
    const homes = Object.fromEntries(homeVariables.map((name) => [name, folder]))
    return askVersion(program, { ...process.env, ...homes })
  })
}
