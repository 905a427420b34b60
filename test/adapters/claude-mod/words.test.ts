import { expect, test } from 'vitest'
import { quoteForShell } from '../../../src/core/base/shell.js'
import { readArguments, splitWords } from '../../../src/hosts/claude/mod/command/words.js'

test.each([
  ["don't break Bob's", ["don't", 'break', "Bob's"]],
  ['', []],
  ['  who \t Hudson ', ['who', 'Hudson']],
  ['grant "team lead" self.rename', ['grant', 'team lead', 'self.rename']],
  ["retire O'Keeffe", ['retire', "O'Keeffe"]],
  ['who C:\\src\\auth', ['who', 'C:\\src\\auth']],
  ['rename fix "login" bug --target "a b"', ['rename', 'fix', '"login"', 'bug', '--target', 'a b']],
  ['rename --target="a b" ""', ['rename', '--target=a b', '']],
])('%j is the words %j', (line, words) => {
  expect(splitWords(line)).toEqual(words)
})

test.each(['billing (lead)', "it's $HOME", 'say "no"'])('a remedy that quotes %j can be typed as it stands', (word) => {
  expect(splitWords(`rename ${quoteForShell(word)}`)).toEqual(['rename', word])
})

const USAGE = 'NAME [THEME] [--new] [--limit COUNT]'
const read = (line: string, usage = USAGE) => readArguments(splitWords(line), usage, '/names x')

test('flags stand anywhere, with their value after a space or an equals sign', () => {
  expect(read('--new a --limit 3 b --limit=4')).toEqual({
    operands: ['a', 'b'],
    flags: { '--new': [], '--limit': ['3', '4'] },
  })
  expect(read('a b c', 'TITLE...').operands).toEqual(['a', 'b', 'c'])
})

test.each([
  ['', 'NAME is missing.'],
  ['a b c', '"c" is one word too many. Put quotes round words that belong together.'],
  ['a --limt 3', 'There is no flag "--limt". Did you mean "--limit"?'],
  ['a --limit', '--limit takes a value.'],
  ['a --new=1', '--new takes no value.'],
])('%j is refused with its cause and the usage', (line, cause) => {
  expect(() => read(line)).toThrow(new Error(`${cause} Usage: /names x ${USAGE}`).message)
})
