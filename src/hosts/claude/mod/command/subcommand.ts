import type { CommandContext, Screen } from '../../../../core/commands/context.js'
import type { Requests } from '../requests.js'
import type { Runtime } from '../runtime.js'
import type { Arguments } from './words.js'

export interface Invocation extends Arguments {
  context: CommandContext
  screen: Screen
  runtime: Runtime
  requests: Requests
}

export interface Subcommand {
  usage: string
  summary: string
  run(invocation: Invocation): Promise<string | string[]>
}
