/** Four unsigned words, most significant first, so that digests compare as their hex forms do. */
export type Digest = [number, number, number, number]

const SHIFTS = Int8Array.of(7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21)
const SINES = Int32Array.from({ length: 64 }, (_, step) => Math.floor(Math.abs(Math.sin(step + 1)) * 2 ** 32))

let words = new Int32Array(64)

/** MD5 (RFC 1321) of the UTF-8 text. It fixes the draw order and guards nothing. A mod has no node:crypto. */
export function md5(text: string): Digest {
  const length = loadMessage(text)
  let h0 = 0x67452301
  let h1 = 0xefcdab89 | 0
  let h2 = 0x98badcfe | 0
  let h3 = 0x10325476
  for (let block = 0; block < length; block += 16) {
    let a = h0
    let b = h1
    let c = h2
    let d = h3
    for (let step = 0; step < 64; step++) {
      const round = step >> 4
      const mixed =
        round === 0 ? d ^ (b & (c ^ d)) : round === 1 ? c ^ (d & (b ^ c)) : round === 2 ? b ^ c ^ d : c ^ (b | ~d)
      const word = round === 0 ? step : round === 1 ? 5 * step + 1 : round === 2 ? 3 * step + 5 : 7 * step
      const sum = (((a + mixed) | 0) + (((SINES[step] as number) + (words[block + (word & 15)] as number)) | 0)) | 0
      const shift = SHIFTS[round * 4 + (step & 3)] as number
      a = d
      d = c
      c = b
      b = (b + ((sum << shift) | (sum >>> (32 - shift)))) | 0
    }
    h0 = (h0 + a) | 0
    h1 = (h1 + b) | 0
    h2 = (h2 + c) | 0
    h3 = (h3 + d) | 0
  }
  return [swapBytes(h0), swapBytes(h1), swapBytes(h2), swapBytes(h3)]
}

/** Fills `words` with the padded message and returns how many it takes. */
function loadMessage(text: string): number {
  const bytes = /[\u0080-\uffff]/.test(text) ? String.fromCharCode(...new TextEncoder().encode(text)) : text
  const length = (((bytes.length + 8) >> 6) + 1) * 16
  if (length > words.length) words = new Int32Array(length)
  words.fill(0, 0, length)
  for (let at = 0; at <= bytes.length; at++) {
    const byte = at < bytes.length ? bytes.charCodeAt(at) : 0x80
    words[at >> 2] = (words[at >> 2] as number) | (byte << ((at & 3) * 8))
  }
  words[length - 2] = bytes.length * 8
  return length
}

function swapBytes(word: number): number {
  return ((word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24)) >>> 0
}
