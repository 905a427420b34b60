import { runHookProcess } from '../../node/hook-process.js'
import { handleGeminiEvent } from './events.js'

runHookProcess(handleGeminiEvent)
