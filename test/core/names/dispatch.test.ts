import { expect, test } from 'vitest'
import { inspectDispatch } from '../../../src/core/names/dispatch.js'

const IDENTITY =
  'You are **Wye** (rivers), one of the parallel agents in this run.\nStart your final report with the line [Wye].'
const CLEAN = { description: 'wade', prompt: 'Go.' }

test.each([
  [
    'a plain dispatch',
    'wade',
    'You are **bold**. Go.',
    false,
    { description: 'wade', prompt: 'You are **bold**. Go.' },
  ],
  ['an emoji alone', '🚀 ship it', 'Go.', false, { description: '🚀 ship it', prompt: 'Go.' }],
  ['a heading like a label', '🔍 Review · speed', 'Go.', false, { description: '🔍 Review · speed', prompt: 'Go.' }],
  ['a copy of our label and identity', '🌊 Wye · wade', `Go.\n\n${IDENTITY}`, true, CLEAN],
  ['a copy with the identity first', '🌊 Wye · wade', `${IDENTITY}\n\nGo.`, true, CLEAN],
  ['a copy that the model added to', 'wade', `Go.\n\n${IDENTITY}\n\nNow.`, true, { ...CLEAN, prompt: 'Go.\n\nNow.' }],
  ["another tool's label", '🌊 Wye · wade', 'Go.', false, 'Wye'],
  [
    "the original's identity",
    'wade',
    'You are **Wye·2** (a river), one of several parallel agents in this run.\nGo.',
    false,
    'Wye·2',
  ],
  ['an assignment whose name we drew too', 'wade', `${IDENTITY}\n\n--- YOUR TASK ---\nGo.`, true, 'Wye'],
])('%s is told apart', (_, description, prompt, wasDrawnHere, expected) => {
  const known = { wasDrawnHere: () => wasDrawnHere, isNickname: (handle) => handle === 'Wye' }
  expect(inspectDispatch({ role: 'x', description, prompt }, known)).toEqual(
    typeof expected === 'string'
      ? { kind: 'named', name: expected }
      : { kind: 'unnamed', dispatch: { role: 'x', ...expected } },
  )
})
