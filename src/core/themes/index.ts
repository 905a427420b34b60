import { build } from './build.js'
import { code } from './code.js'
import { data } from './data.js'
import { debug } from './debug.js'
import { celestial } from './default.js'
import { design } from './design.js'
import { docs } from './docs.js'
import { explore } from './explore.js'
import { orchestrate } from './orchestrate.js'
import { reflect } from './reflect.js'
import { research } from './research.js'
import { review } from './review.js'
import { security } from './security.js'
import { test } from './test.js'
import type { Theme } from './theme.js'

/** The bundled themes. Their order breaks routing ties. */
export const THEMES = {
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
} satisfies Record<string, Theme>

export type ThemeKey = keyof typeof THEMES

/** The themes that words can route to. */
export type RoutedKey = Exclude<ThemeKey, 'default'>
