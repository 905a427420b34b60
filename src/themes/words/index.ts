import type { BundledKey } from '../catalog.js'
import { build } from './build.js'
import { code } from './code.js'
import { data } from './data.js'
import { debug } from './debug.js'
import { design } from './design.js'
import { docs } from './docs.js'
import { explore } from './explore.js'
import { orchestrate } from './orchestrate.js'
import { reflect } from './reflect.js'
import { research } from './research.js'
import { review } from './review.js'
import { security } from './security.js'
import { test } from './test.js'
import type { Vocabulary } from './vocabulary.js'

/** The bundled themes that words can route to. */
export type Theme = Exclude<BundledKey, 'default'>

export const VOCABULARIES: Readonly<Record<Theme, Vocabulary>> = {
  explore,
  code,
  research,
  reflect,
  debug,
  test,
  review,
  security,
  design,
  data,
  orchestrate,
  docs,
  build,
}
