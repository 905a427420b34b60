import { runHookProcess } from '../../node/hooks/process.js'
import { handleCodexEvent } from './events.js'

runHookProcess(handleCodexEvent)
