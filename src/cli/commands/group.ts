import type { Command } from 'commander'
import { addToGroup, createGroup, listGroups, removeFromGroup, viewGroups } from '../../core/commands/group.js'
import { collect, defineCommand } from '../define.js'
import { printJson } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openContext, printChange } from '../run.js'
import { printView } from '../screen.js'

export function addGroup(program: Command): void {
  const group = defineCommand(program, 'group', "group sessions, so that an owner may rename the group's members", [
    'group create billing --owner "team lead" --member 3f2a9c1d',
    'group ls',
  ])
  defineCommand(group, 'create <group>', 'make a group', ['group create billing --owner "team lead"'])
    .option('--owner <session>', 'add an owner (repeatable)', collect)
    .option('--member <session>', 'add a member (repeatable)', collect)
    .action((name: string, { owner = [], member = [] }: { owner?: string[]; member?: string[] }, command: Command) =>
      printChange(() => createGroup(openContext(command), name, { owners: owner, members: member })),
    )
  defineCommand(group, 'add <group> <session...>', 'add members, or make them owners', [
    'group add billing 3f2a9c1d --owner',
  ])
    .option('--owner', 'as owners')
    .action(runWithRank(addToGroup))
  defineCommand(group, 'remove <group> [session...]', 'remove members, or with none the group', [
    'group remove billing 3f2a9c1d',
  ])
    .option('--owner', 'take away only their ownership')
    .action(runWithRank(removeFromGroup))
  defineCommand(group, 'ls [group]', 'list groups with their members', ['group ls', 'group ls billing --json'])
    .option('--json', 'print JSON')
    .action((name: string | undefined, options: { json?: boolean }, command: Command) =>
      reportRefusal(options, async () => {
        const groups = await listGroups(openContext(command), name)
        if (options.json) printJson({ groups }, 2)
        else printView(viewGroups(groups))
      }),
    )
}

type Action = (name: string, selectors: string[], options: { owner?: boolean }, command: Command) => Promise<void>

function runWithRank(change: typeof addToGroup): Action {
  return (name, selectors, { owner }, command) =>
    printChange(() => change(openContext(command), name, selectors, owner ? 'owner' : 'member'))
}
