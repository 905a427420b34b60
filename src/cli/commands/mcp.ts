import type { Command } from 'commander'
import { defineCommand } from '../define.js'

export function addMcp(program: Command): void {
  defineCommand(program, 'mcp', 'serve the rename tool to an MCP host, such as Codex', ['mcp'])
    .addHelpText('after', '\nRegister it with: codex mcp add named-subagents -- named-subagents mcp')
    .action(async () => (await import('../mcp.js')).serveMcp())
}
