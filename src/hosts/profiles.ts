import type { KnownHosts } from '../core/sessions/profile.js'
import { CLAUDE } from './claude/profile.js'
import { CODEX } from './codex/profile.js'
import { COPILOT } from './copilot/profile.js'
import { GEMINI } from './gemini/profile.js'
import { KILO } from './kilo/profile.js'
import { OPENCODE } from './opencode/profile.js'

/** The portable list of hosts, which each entry point passes to the core. */
export const KNOWN_HOSTS: KnownHosts = {
  hosts: [CLAUDE, CODEX, OPENCODE, GEMINI, COPILOT, KILO],
  unservedMarks: [
    'AI_AGENT',
    'AGENT',
    'ANTIGRAVITY_AGENT',
    'AUGMENT_AGENT',
    'CLINE_ACTIVE',
    'CLINE_CONNECTOR_CLI_LAUNCH',
    'CURSOR_AGENT',
    'GOOSE_TERMINAL',
    'PI_CODING_AGENT',
    'QWEN_CODE',
  ],
}
