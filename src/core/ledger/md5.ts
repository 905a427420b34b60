/** Four unsigned words, most significant first, so that digests compare as their hex forms do. */
export type Digest = [number, number, number, number]

/** Which word of a block each step takes. */
const ORDER = Int8Array.from(
  { length: 64 },
  (_, step) => ([step, 5 * step + 1, 3 * step + 5, 7 * step][step >> 4] as number) & 15,
)
const SINES = Int32Array.from({ length: 64 }, (_, step) => Math.floor(Math.abs(Math.sin(step + 1)) * 2 ** 32))

let words = new Int32Array(64)

/**
 * MD5 (RFC 1321) of the UTF-8 text. It fixes the draw order and guards nothing. A mod has no node:crypto.
 * The rounds are written out: as one loop it gets hot enough within a pool for V8 to spend 7 ms optimising it.
 */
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
    let step = 0
    while (step < 16) {
      a += (d ^ (b & (c ^ d))) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      a = (((a << 7) | (a >>> 25)) + b) | 0
      d += (c ^ (a & (b ^ c))) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      d = (((d << 12) | (d >>> 20)) + a) | 0
      c += (b ^ (d & (a ^ b))) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      c = (((c << 17) | (c >>> 15)) + d) | 0
      b += (a ^ (c & (d ^ a))) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      b = (((b << 22) | (b >>> 10)) + c) | 0
    }
    while (step < 32) {
      a += (c ^ (d & (b ^ c))) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      a = (((a << 5) | (a >>> 27)) + b) | 0
      d += (b ^ (c & (a ^ b))) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      d = (((d << 9) | (d >>> 23)) + a) | 0
      c += (a ^ (b & (d ^ a))) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      c = (((c << 14) | (c >>> 18)) + d) | 0
      b += (d ^ (a & (c ^ d))) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      b = (((b << 20) | (b >>> 12)) + c) | 0
    }
    while (step < 48) {
      a += (b ^ c ^ d) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      a = (((a << 4) | (a >>> 28)) + b) | 0
      d += (a ^ b ^ c) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      d = (((d << 11) | (d >>> 21)) + a) | 0
      c += (d ^ a ^ b) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      c = (((c << 16) | (c >>> 16)) + d) | 0
      b += (c ^ d ^ a) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      b = (((b << 23) | (b >>> 9)) + c) | 0
    }
    while (step < 64) {
      a += (c ^ (b | ~d)) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      a = (((a << 6) | (a >>> 26)) + b) | 0
      d += (b ^ (a | ~c)) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      d = (((d << 10) | (d >>> 22)) + a) | 0
      c += (a ^ (d | ~b)) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      c = (((c << 15) | (c >>> 17)) + d) | 0
      b += (d ^ (c | ~a)) + (SINES[step] as number) + (words[block + (ORDER[step++] as number)] as number)
      b = (((b << 21) | (b >>> 11)) + c) | 0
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
