import { runHookProcess } from '../../node/hooks/process.js'
import { nodeWorld } from '../../node/machine.js'
import { KNOWN_HOSTS } from '../profiles.js'
import { handleGeminiEvent } from './events.js'

runHookProcess((event) => handleGeminiEvent(nodeWorld(KNOWN_HOSTS), event))
