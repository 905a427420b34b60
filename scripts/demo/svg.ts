/** Draws captured screens as one SVG. Every run of text is put at its column, so it lines up in any font. */
import measure from 'fast-string-width'
import type { Scene } from './story.js'

const CELL = 8.4
const LINE = 19
const MARGIN = 16
const TITLE_BAR = 30
const INK = '#e6e6e6'
const PAPER = '#16161a'
const FONTS = "ui-monospace,SFMono-Regular,Menlo,Consolas,'DejaVu Sans Mono',monospace"

interface Style {
  ink?: string
  paper?: string
  isBold?: boolean
  isDim?: boolean
  isInverse?: boolean
}

/** A colour code, a link's code, a rule, a run of ASCII words, or one other character. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they start a terminal's codes
const PIECE = /\u001b\[([\d;]*)m|\u001b\].*?\u001b\\|([─╌])\2*|[!-~]+(?: [!-~]+)*| +|.\ufe0f?/gu

export function drawScenes(scenes: readonly Scene[], columns: number): string {
  const width = Math.ceil(columns * CELL + 2 * MARGIN)
  let top = 0
  const windows = scenes.map(({ caption, lines }) => {
    const height = TITLE_BAR + lines.length * LINE + 1.5 * MARGIN
    const window = [
      `<g transform="translate(0 ${top})">`,
      `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}" stroke="#3a3a42"/>`,
      `<text x="${width / 2}" y="20" fill="#a0a0a8" font-family="system-ui,sans-serif" text-anchor="middle">${toXml(caption)}</text>`,
      `<path d="M0 ${TITLE_BAR}h${width}" stroke="#3a3a42"/>`,
      ...drawLines(lines),
      '</g>',
    ]
    top += height + MARGIN
    return window.join('\n')
  })
  const height = top - MARGIN
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONTS}" font-size="14" role="img">`,
    `<title>${toXml(scenes.map(({ caption }) => caption).join('. '))}</title>`,
    ...windows,
    '</svg>\n',
  ].join('\n')
}

function drawLines(lines: readonly string[]): string[] {
  let style: Style = {}
  return lines.map((line, row) => {
    let column = 0
    let drawn = ''
    for (const [piece, codes, rule] of line.matchAll(PIECE)) {
      if (codes !== undefined) style = applyCodes(style, codes.split(';').map(Number))
      if (piece.startsWith('\u001b')) continue
      drawn += drawPiece(piece, rule, style, column, row)
      // tmux gives one column to a symbol that a selector turns into an emoji.
      column += piece.endsWith('\ufe0f') ? 1 : measure(piece)
    }
    return drawn
  })
}

function drawPiece(piece: string, rule: string | undefined, style: Style, column: number, row: number): string {
  const x = (MARGIN + column * CELL).toFixed(1)
  const y = TITLE_BAR + MARGIN / 2 + row * LINE
  const width = (measure(piece) * CELL).toFixed(1)
  const ink = style.isInverse ? (style.paper ?? PAPER) : (style.ink ?? INK)
  const paper = style.isInverse ? (style.ink ?? INK) : style.paper
  const ground = paper
    ? `<rect x="${x}" y="${y}" width="${width}" height="${LINE}" fill="${paper}" shape-rendering="crispEdges"/>`
    : ''
  if (piece.trim() === '') return ground
  const dim = style.isDim ? ' opacity=".6"' : ''
  if (rule) {
    const dashes = rule === '╌' ? ' stroke-dasharray="3 2"' : ''
    return `${ground}<path d="M${x} ${y + LINE / 2}h${width}" stroke="${ink}"${dashes}${dim}/>`
  }
  const bold = style.isBold ? ' font-weight="bold"' : ''
  const fit = /^[ -~]{2,}$/.test(piece) ? ` textLength="${width}"` : ''
  return `${ground}<text x="${x}" y="${y + 14}" fill="${ink}"${fit}${bold}${dim}>${toXml(piece)}</text>`
}

function applyCodes(before: Style, codes: number[]): Style {
  let style = { ...before }
  while (codes.length > 0) {
    const code = codes.shift()
    if (code === 0) style = {}
    else if (code === 1) style.isBold = true
    else if (code === 2) style.isDim = true
    else if (code === 22) style = { ...style, isBold: false, isDim: false }
    else if (code === 7 || code === 27) style.isInverse = code === 7
    else if (code === 38 || code === 39) style.ink = code === 38 ? takeColour(codes) : undefined
    else if (code === 48 || code === 49) style.paper = code === 48 ? takeColour(codes) : undefined
  }
  return style
}

function takeColour(codes: number[]): string {
  if (codes.shift() !== 2) throw new Error('The screen has a colour that is not given as red, green and blue.')
  return `rgb(${codes.splice(0, 3).join()})`
}

function toXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}
