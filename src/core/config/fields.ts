import { asText, describeType, isObject, type JsonObject } from '../base/json.js'
import { suggest } from '../base/suggest.js'
import { cutToCodePoints, hasControls, listInWords, quote, stripUnprintable } from '../base/text.js'
import type { NamedPlace } from '../names/repeats.js'
import { NAME_RULE, validName } from '../names/spelling.js'
import { childPath } from './problems.js'

const MAX_BIO_LENGTH = 120
const MAX_PHRASE_LENGTH = 200
const MAX_EMOJI_LENGTH = 8
const MOST_UNKNOWN_KEYS = 20

/** Could pass for a report tag, a code span or a generation. */
const MARKUP = /[`[\]·]/g

/** Reads untrusted JSON field by field. It keeps what is sound, cleaned, and notes what is not. Null is absent. */
export class FieldReader {
  readonly problems: string[] = []
  /** Keys that mean nothing to us, each with the nearest that does. They are no fault, and `doctor` points them out. */
  readonly unknownKeys: string[] = []
  /** Every pool name that was read, for the check of repeats. */
  readonly poolNames: NamedPlace[] = []

  fault(path: string, cause: string): undefined {
    this.problems.push(`${path}: ${cause}`)
  }

  /** Unknown keys are ignored, except a known one in other letter case, which was surely meant. */
  object(value: unknown, path: string, knownKeys: readonly string[] = []): JsonObject {
    if (!isObject(value)) {
      if (value !== undefined && value !== null) this.fault(path, `expected an object, found ${describeType(value)}.`)
      return {}
    }
    for (const key of knownKeys.length > 0 ? Object.keys(value) : []) {
      const meant = key.trim().toLowerCase()
      if (knownKeys.includes(key)) continue
      if (knownKeys.includes(meant)) this.fault(childPath(path, key), `write this key as "${meant}".`)
      else if (this.unknownKeys.length < MOST_UNKNOWN_KEYS) {
        this.unknownKeys.push(`${childPath(path, key)} is no key of the config.${suggest(key, knownKeys)}`)
      }
    }
    return value
  }

  text(value: unknown, path: string): string | undefined {
    return typeof value === 'string' ? value : this.fault(path, `expected a string, found ${describeType(value)}.`)
  }

  /** A switch that is on where none is given. */
  isOn(value: unknown, path: string): boolean {
    if (typeof (value ?? true) !== 'boolean') this.fault(path, `expected true or false, found ${describeType(value)}.`)
    return (value ?? true) === true
  }

  /** The first of the choices where none is given. */
  choice<Choice extends string>(value: unknown, path: string, choices: readonly [Choice, ...Choice[]]): Choice {
    const chosen = choices.find(
      (choice) =>
        choice ===
        asText(value ?? choices[0])
          ?.trim()
          .toLowerCase(),
    )
    if (!chosen) this.fault(path, `expected ${listInWords(choices.map(quote), 'or')}, found ${quote(value)}.`)
    return chosen ?? choices[0]
  }

  list(value: unknown, path: string, readItem: (item: unknown, path: string) => string | undefined): string[] {
    if (Array.isArray(value)) return value.flatMap((item, index) => readItem(item, `${path}[${index}]`) ?? [])
    if (value !== undefined && value !== null) this.fault(path, `expected a list, found ${describeType(value)}.`)
    return []
  }

  words(value: unknown, path: string): string[] {
    return this.list(value, path, (item, place) => this.text(item, place)).map(stripUnprintable)
  }

  name(value: unknown, path: string): string | undefined {
    const name = this.text(value, path)?.normalize('NFC')
    return name === undefined || validName(name) ? name : this.fault(path, `${quote(name)} is invalid: ${NAME_RULE}`)
  }

  pool(value: unknown, path: string): string[] {
    return this.list(value, path, (item, place) => {
      const name = this.name(item, place)
      if (name !== undefined) this.poolNames.push({ name, place })
      return name
    })
  }

  bios(value: unknown, path: string, pool: readonly string[]): Record<string, string> {
    const bios: Record<string, string> = {}
    const names = new Set(pool)
    for (const [key, given] of Object.entries(this.object(value, path))) {
      const [name, place] = [key.normalize('NFC'), childPath(path, key)]
      const bio = this.text(given, place)
      if (bio === undefined) continue
      if (!names.has(name)) this.fault(place, `${quote(name)} is not a name in this pool.`)
      else if (cutToCodePoints(bio, MAX_BIO_LENGTH) !== bio) {
        this.fault(place, `a bio has at most ${MAX_BIO_LENGTH} characters.`)
      } else if (hasControls(bio) || bio.search(MARKUP) >= 0) {
        this.fault(place, 'a bio is one line, without control characters, backticks, square brackets or "·".')
      } else bios[name] = stripUnprintable(bio)
    }
    return bios
  }

  /** A theme or blurb. */
  phrase(value: unknown, path: string): string {
    const phrase = stripUnprintable(this.text(value ?? '', path) ?? '')
    return cutToCodePoints(phrase.replace(MARKUP, ''), MAX_PHRASE_LENGTH)
  }

  emoji(value: unknown, path: string): string {
    const emoji = stripUnprintable(this.text(value ?? '', path) ?? '')
    return stripUnprintable(cutToCodePoints(emoji, MAX_EMOJI_LENGTH))
  }
}
