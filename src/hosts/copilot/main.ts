import { runHookProcess } from '../../node/hooks/process.js'
import { nodeWorld } from '../../node/machine.js'
import { KNOWN_HOSTS } from '../profiles.js'
import { handleCopilotEvent } from './events.js'

// Copilot CLI's events do not say what they are, so each hook's command does.
runHookProcess((event) => handleCopilotEvent(nodeWorld(KNOWN_HOSTS), process.argv[2] ?? '', event))
