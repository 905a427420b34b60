const LETTERS = 'A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ'

export const NAME_PATTERN = `[${LETTERS}][${LETTERS}0-9 .'-]{0,39}`
export const CATEGORY_KEY_PATTERN = '[a-z][a-z0-9_-]{0,31}'
export const NAME_RULE = "a name starts with a Latin letter and has up to 40 letters, digits, spaces and . ' -"

/** Stands between a name and its generation in the library and CLI: `Magellan·2`. */
export const GEN_SEP = '·'

const WHOLE_NAME = new RegExp(`^${NAME_PATTERN}$`)

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_SPELLING: Readonly<Record<string, string>> = {
  ß: 'ss',
  Æ: 'Ae',
  æ: 'ae',
  Œ: 'Oe',
  œ: 'oe',
  Ø: 'O',
  ø: 'o',
  Þ: 'Th',
  þ: 'th',
  Ð: 'D',
  ð: 'd',
  Đ: 'D',
  đ: 'd',
  Ł: 'L',
  ł: 'l',
  Ħ: 'H',
  ħ: 'h',
  Ŋ: 'N',
  ŋ: 'n',
  Ə: 'E',
  ı: 'i',
}

/** Words that Claude Code keeps for itself in any spelling, and the shape of its agent ids. */
const RESERVED = /^(?:main|user|system|team-?lead|a[0-9a-f]{16})$/i

/** Leaves room for a generation within the 64 characters of an address. */
const MAX_HANDLE_STEM = 47

export function validName(name: unknown): name is string {
  return typeof name === 'string' && WHOLE_NAME.test(name) && /^[A-Za-z]/.test(toHandle(name))
}

export function toDisplayName(name: string, generation: number): string {
  return generation === 1 ? name : `${name}${GEN_SEP}${generation}`
}

/** The name without its generation. */
export function stripGen(display: string): string {
  const end = display.indexOf(GEN_SEP)
  return end < 0 ? display : display.slice(0, end)
}

export function generationOf(display: string): number {
  const start = display.indexOf(GEN_SEP)
  return start < 0 ? 1 : Number(display.slice(start + 1))
}

/** The spelling that hosts get, safe as an address and easy to retype: `Godel`, `IbnBattuta`, `Magellan-2`. */
export function toHandle(name: string, generation = 1): string {
  const handle = /^[A-Za-z0-9-]*$/.test(name) ? name : toAddressCharacters(name)
  return generation > 1 || RESERVED.test(handle) ? `${handle}-${generation}` : handle
}

function toAddressCharacters(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[^ -~]/g, (letter) => PLAIN_SPELLING[letter] ?? '')
    .replace(/ ([a-z])/g, (_, initial: string) => initial.toUpperCase())
    .replace(/[^A-Za-z0-9_-]/g, '')
    .slice(0, MAX_HANDLE_STEM)
}

/** Equal for spellings that a host or a reader takes for one name: `Zheng He·2`, `zhenghe-2`. */
export function toNameKey(spelling: string): string {
  return toHandle(spelling.replace(GEN_SEP, '-')).replace(/[-_]/g, '').toLowerCase()
}

/** A name in another script has no key, and is then compared as it stands. */
export function isSameName(one: string, other: string): boolean {
  return one === other || (toNameKey(one) !== '' && toNameKey(one) === toNameKey(other))
}
