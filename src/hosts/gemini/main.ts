import { runHookProcess } from '../../node/hooks/process.js'
import { handleGeminiEvent } from './events.js'

runHookProcess(handleGeminiEvent)
