import { anchorConfig } from '../../../core/config/file.js'
import { runHookProcess } from '../../../node/hooks/process.js'
import { nodeWorld } from '../../../node/machine.js'
import { KNOWN_HOSTS } from '../../profiles.js'
import { handleClaudeEvent } from './events.js'

runHookProcess((event) =>
  handleClaudeEvent(anchorConfig(nodeWorld(KNOWN_HOSTS), process.env.CLAUDE_PROJECT_DIR), event, process.argv.slice(2)),
)
