import { runHookProcess } from '../../../node/hooks/process.js'
import { handleClaudeEvent } from './events.js'

runHookProcess((event) => handleClaudeEvent(event, process.argv.slice(2)))
