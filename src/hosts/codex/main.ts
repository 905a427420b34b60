import { runHookProcess } from '../../node/hooks/process.js'
import { nodeWorld } from '../../node/machine.js'
import { KNOWN_HOSTS } from '../profiles.js'
import { handleCodexEvent } from './events.js'

runHookProcess((event) => handleCodexEvent(nodeWorld(KNOWN_HOSTS), event))
