import { runHookProcess } from '../../node/hook-process.js'
import { handleCodexEvent } from './events.js'

runHookProcess(handleCodexEvent)
