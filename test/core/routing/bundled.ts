import type { Categories } from '../../../src/core/routing/router.js'
import { THEMES } from '../../../src/core/themes/index.js'

export const BUNDLED: Categories = Object.fromEntries(
  Object.entries(THEMES).map(([key, { roles }]) => [key, { subagent_types: roles, vocabulary: key }]),
)
