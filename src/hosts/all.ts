import { claudeHost } from './claude/host.js'
import { codexHost } from './codex/host.js'
import { copilotHost } from './copilot/host.js'
import { geminiHost } from './gemini/host.js'
import type { Host } from './host.js'
import { kiloHost } from './kilo/host.js'
import { opencodeHost } from './opencode/host.js'

/** The list of hosts for Node. The CLI loads it only for the commands that need it. */
export const HOSTS: readonly Host[] = [claudeHost, codexHost, opencodeHost, geminiHost, copilotHost, kiloHost]
