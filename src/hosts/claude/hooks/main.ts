import { runHookProcess } from '../../../node/hooks/process.js'
import { nodeWorld } from '../../../node/machine.js'
import { KNOWN_HOSTS } from '../../profiles.js'
import { handleClaudeEvent } from './events.js'

runHookProcess((event) => handleClaudeEvent(nodeWorld(KNOWN_HOSTS), event, process.argv.slice(2)))
