/** `ls --brief` with no other word, as a program of its own, which is a fraction of the CLI's size. */
import { messageOf } from '../core/base/text.js'
import { printBrief } from './brief.js'
import { printError } from './output.js'

printBrief().catch((error) => {
  printError(messageOf(error))
  process.exitCode = 1
})
