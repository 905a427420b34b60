import type { CategorySpecs } from '../config/types.js'
import { type BundledKey, CATALOG } from './catalog.js'
import { build } from './names/build.js'
import { code } from './names/code.js'
import { data } from './names/data.js'
import { debug } from './names/debug.js'
import { celestial } from './names/default.js'
import { design } from './names/design.js'
import { docs } from './names/docs.js'
import { explore } from './names/explore.js'
import { orchestrate } from './names/orchestrate.js'
import { reflect } from './names/reflect.js'
import { research } from './names/research.js'
import { review } from './names/review.js'
import { security } from './names/security.js'
import { test } from './names/test.js'

const BIOS: Record<BundledKey, Record<string, string>> = {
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
  default: celestial,
}

/** The bundled themes as categories. The tests check them, so that no start-up has to. */
export function bundledCategories(): CategorySpecs {
  return Object.fromEntries(
    Object.entries(CATALOG).map(([key, { roles, ...card }]) => {
      const bios = BIOS[key as BundledKey]
      return [
        key,
        { ...card, subagent_types: [...roles], keywords: [], vocabulary: key, names: Object.keys(bios), bios },
      ]
    }),
  )
}
