import { expect, test } from 'vitest'
import { assertAgentNamesUnique, findRepeatedAgentNames, RepeatedNamesError } from '../../src/index.js'

const ADVICE =
  'Keep one agent of each name and rename or remove the others. ' +
  'Whatever is stored under a name stays with the agent that keeps it, so a renamed agent starts without it.'

function refuse(names) {
  try {
    assertAgentNamesUnique(names.map((name) => ({ name })))
  } catch (error) {
    return error
  }
}

test.each([
  [['dup', 'other', 'dup'], 'agents[0] and agents[2] are both named "dup".'],
  [['x', 'x', 'x'], 'agents[0], agents[1] and agents[2] are all named "x".'],
  [
    ['b', 'a', 'a', 'b', 'a'],
    'agents[0] and agents[3] are both named "b".\nagents[1], agents[2] and agents[4] are all named "a".',
  ],
  [[7, '7'], 'agents[0] and agents[1] are both named "7".'],
  [['__proto__', '__proto__'], 'agents[0] and agents[1] are both named "__proto__".'],
  [['', ''], 'agents[0] and agents[1] are both named "".'],
  [['\u001b[2J', '\u001b[2J'], 'agents[0] and agents[1] are both named "\\u001b[2J".'],
])('refuses %j once, with every place and one piece of advice', (names, sentences) => {
  expect(refuse(names).message).toBe(`${sentences}\n${ADVICE}`)
})

test.each([
  [[]],
  [['dup', 'Dup', 'dup ']],
  [['__proto__', 'constructor']],
  [[undefined, undefined, null, null, 'null']],
])('accepts %j', (names) => {
  expect(refuse(names)).toBeUndefined()
})

test('the error carries the repeats that the non-throwing form returns', () => {
  const repeats = [{ name: 'a', places: ['agents[0]', 'agents[2]'] }]
  const error = refuse(['a', 'b', 'a'])
  expect(error).toBeInstanceOf(RepeatedNamesError)
  expect(error).toMatchObject({ name: 'RepeatedNamesError', repeats })
  expect(findRepeatedAgentNames(new Set([{ name: 'a' }, {}, 'a']))).toEqual(repeats)
})

test('refuses what is no list', () => {
  expect(() => findRepeatedAgentNames({ a: {} })).toThrow(new TypeError('The agents must be a list, not an object.'))
})
