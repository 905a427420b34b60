import { formatNotice, messageOf, toOneLine } from '../../../core/base/text.js'
import { KNOWN_HOSTS } from '../../profiles.js'
import { captureCalls, type HostCalls } from './calls.js'
import { NamesCommand } from './command/names.js'
import { Dispatches } from './dispatches.js'
import type { Engine } from './engine.js'
import { Mentions } from './mentions.js'
import type { StartFacts } from './options.js'
import { Requests } from './requests.js'
import { type Runtime, startRuntime } from './runtime.js'
import { Asks } from './screen/asks.js'
import { Launches } from './screen/launches.js'
import { Senders } from './screen/senders.js'
import { Titles } from './titles.js'
import { Upkeep } from './upkeep.js'

export interface Mod {
  runtime: Runtime
  dispatches: Dispatches
  titles: Titles
  requests: Requests
  names: NamesCommand
  mentions: Mentions
  asks: Asks
  launches: Launches
  senders: Senders
  upkeep: Upkeep
}

export const launch: StartFacts = { options: {}, isInteractive: false, isNew: false }

let starting: Promise<Mod | undefined> | undefined

/** The mod's parts, made at the first hook that needs them. Nothing when the plugin is off or could not start. */
export function start($: Engine): Promise<Mod | undefined> {
  starting ??= assemble(captureCalls($))
  return starting
}

async function assemble(host: HostCalls): Promise<Mod | undefined> {
  // The terminal puts the plugin's name before each line itself.
  const tell = (fault: string): void => host.log(launch.isInteractive ? toOneLine(fault) : formatNotice(fault))
  try {
    const runtime = await startRuntime(host, KNOWN_HOSTS, launch, tell)
    if (!runtime) return undefined
    const requests = new Requests(runtime)
    return {
      runtime,
      dispatches: new Dispatches(runtime),
      titles: new Titles(runtime, requests),
      requests,
      names: new NamesCommand(runtime, requests),
      mentions: new Mentions(runtime),
      asks: new Asks(runtime),
      launches: new Launches(runtime),
      senders: new Senders(),
      upkeep: new Upkeep(runtime),
    }
  } catch (error) {
    tell(`The plugin names no agents, as it could not start: ${messageOf(error)}`)
    return undefined
  }
}
