const IRREGULAR: Readonly<Record<string, string>> = {
  analyses: 'analysis',
  built: 'build',
  chose: 'choose',
  chosen: 'choose',
  found: 'find',
  hung: 'hang',
  hypotheses: 'hypothesis',
  indices: 'index',
  made: 'make',
  matrices: 'matrix',
  ran: 'run',
  threw: 'throw',
  thrown: 'throw',
  written: 'write',
  wrote: 'write',
}

/**
 * An English word, then the base forms it may be an inflection of, likeliest first. Some are not words:
 * guessing a few and looking them up is far cheaper than stemming the vocabulary.
 */
export function listBaseForms(word: string): string[] {
  const forms = [word]
  if (word.length < 3) return forms
  if (Object.hasOwn(IRREGULAR, word)) forms.push(IRREGULAR[word] as string)
  else if (word.endsWith('ies') || word.endsWith('ied')) forms.push(`${word.slice(0, -3)}y`, word.slice(0, -1))
  else if (word.endsWith('ing')) forms.push(...restoreStem(word.slice(0, -3)))
  else if (word.endsWith('ed')) forms.push(...restoreStem(word.slice(0, -2)))
  else if (word.endsWith('s') && !word.endsWith('ss')) {
    forms.push(word.slice(0, -1))
    if (word.endsWith('es') && 'sxzho'.includes(word.charAt(word.length - 3))) forms.push(word.slice(0, -2))
  }
  // British -ise, -yse and -isation.
  if (word.length > 6 && (word.includes('is', 3) || word.includes('ys', 3))) {
    forms.push(...forms.map((form) => form.replace(/([iy])s(e|er|ation)$/, '$1z$2')))
  }
  return forms
}

/** The verbs that an agent noun may come from: "mapper" gives "map", "simplifier" gives "simplify". */
export function listAgentVerbs(word: string): string[] {
  if (word.endsWith('ier')) return [`${word.slice(0, -3)}y`]
  return word.endsWith('er') || word.endsWith('or') ? restoreStem(word.slice(0, -2)) : []
}

function restoreStem(stem: string): string[] {
  if (stem.length < 2) return []
  if (stem.length === 2) return [`${stem}e`]
  return stem.at(-1) === stem.at(-2) ? [stem, stem.slice(0, -1)] : [`${stem}e`, stem]
}
