import { expect, test } from 'vitest'
import { attribute, formatLabel, personaPreamble } from '../../../src/core/names/identity.js'
import { tagReport } from '../../../src/core/names/reports.js'

const IDENTITY =
  'You are **Wye** (small rivers), one of the parallel agents in this run.\nStart your final report with the line [Wye].'

test.each([
  [[], `${IDENTITY}\n\n--- YOUR TASK ---\n`],
  [['A river'], `${IDENTITY}\n\nYour namesake: A river\n--- YOUR TASK ---\n`],
  [[null, false], IDENTITY],
  [['A river', false], `${IDENTITY}\nYour namesake: A river`],
])('the preamble with %j', (rest, preamble) => {
  expect(personaPreamble('Wye', 'Small rivers', ...rest)).toBe(preamble)
})

test.each([
  [' \n', '[Wye]'],
  ['\n [Wye] \nfound', '\n [Wye] \nfound'],
  ['[Avon·2]\r\nfound', '[Wye]\r\nfound'],
  ['found', '[Wye]\nfound'],
  ['[1, 2]\nfound', '[Wye]\n[1, 2]\nfound'],
  ['[true]', '[Wye]\n[true]'],
  ['[Avon] and [Ouse]', '[Wye]\n[Avon] and [Ouse]'],
])('attribute turns %j into %j', (report, attributed) => {
  expect(attribute('Wye', report)).toBe(attributed)
  expect(attribute('Wye', attributed)).toBe(attributed)
})

test.each([
  ['', '[Wye]'],
  ['[Wye] found', '[Wye] found'],
  ['\n\n**[wye]**\nfound', '[Wye]\nfound'],
  ['# [Wye]\n[Wye]\nfound', '[Wye]\nfound'],
  ['[PASS]\nfound', '[Wye]\n[PASS]\nfound'],
  ['[Wye-2] said so', '[Wye]\n[Wye-2] said so'],
  ['[Wye](wye.md) is a link', '[Wye]\n[Wye](wye.md) is a link'],
])('a host tags %j as %j', (report, tagged) => {
  expect(tagReport('Wye', report)).toBe(tagged)
})

test.each([
  ['🌊', 'wade\n across\u001b[2J', '🌊 Wye · wade across[2J'],
  ['', 'wade', 'Wye · wade'],
  ['🌊', '', '🌊 Wye'],
])('a label of %j and %j is one clean line', (emoji, task, label) => {
  expect(formatLabel(emoji, 'Wye', task)).toBe(label)
})
