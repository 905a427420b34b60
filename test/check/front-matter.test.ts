import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { readAgentName, readFrontMatter } from '../../src/check/front-matter.js'

const wrap = (yaml) => `---\n${yaml}\n---\nname: from-the-body\n`

describe('reads the name', () => {
  test.each([
    ['when it is plain', 'name: scout', 'scout', 2],
    ['beside invalid YAML', 'description: Use when: x fails\nname: scout', 'scout', 3],
    ['after a quote that never closes', 'description: "Use it\nname: scout\nmodel: "opus"', 'scout', 3],
    ['after a bracket that never closes', 'tools: [Read\nname: scout', 'scout', 3],
    ['after lines that are no YAML', 'description: x\n<example>\nuser: "hi"\n</example>\nname: scout', 'scout', 6],
    ['after long front matter', `description: ${'word '.repeat(5000)}\nname: scout`, 'scout', 3],
    ['between tabs', 'name:\tscout\t', 'scout', 2],
    ['before a comment', 'name: scout # the first', 'scout', 2],
    ['with a # inside', 'name: C#-expert', 'C#-expert', 2],
    ['in single quotes', "name: 'it''s # me' # no", "it's # me", 2],
    ['with escapes', String.raw`name: "G\u00f6del \"2\""`, 'Gödel "2"', 2],
    ['with its quoted space', 'name: "dup "', 'dup ', 2],
    ['as text when it looks like a number', 'name: 007', '007', 2],
    ['when it starts like a number', 'name: 4.1-Beast', '4.1-Beast', 2],
    ['under a quoted key', '"name" : scout', 'scout', 2],
    ['behind an anchor and a tag', 'name: &n !!str scout', 'scout', 2],
    ['on the next line', 'name: # below\n  scout\nmodel: opus', 'scout', 2],
    ['over two lines', 'name: code\n  reviewer', 'code reviewer', 2],
    ['as a block', 'name: >-\n  scout\nmodel: opus', 'scout', 2],
    ['above a key indented by mistake', 'name: scout\n  model: opus', 'scout', 2],
    ['and not a nested one', 'mcp:\n  name: inner\nskills:\n- name: item\nname: scout', 'scout', 6],
    ['and not one nested by a tab', 'mcp:\n\tname: inner\nname: scout', 'scout', 4],
    ['and not one in a block', 'description: |\n  name: inner\n  ---\nname: scout', 'scout', 5],
    ['and not one in a quoted text', 'description: "a\nname: inner\nb"\nname: scout', 'scout', 5],
    ['and not one in brackets', 'meta: {\nname: inner\n}\nname: scout', 'scout', 5],
    ['and not one in a comment', '# name: old\nname: scout', 'scout', 3],
    ['when every key is indented', '  model: opus\n  name: scout', 'scout', 3],
    ['from JSON', '{\n"meta": {"name": "inner"},\n"name":"scout"\n}', 'scout', 4],
  ])('%s', (_, yaml, name, line) => {
    expect(readAgentName(wrap(yaml))).toEqual({ name, line })
  })

  test.each([
    ['CRLF', '---\r\nname: scout\r\n---\r\n'],
    ['CR', '---\rname: scout\r---\r'],
    ['a BOM', '\ufeff---\nname: scout\n---\n'],
    ['blanks after the fences', '--- \nname: scout\n---\t\n'],
    ['no final line break', '---\nname: scout\n---'],
  ])('of a file with %s', (_, text) => {
    expect(readAgentName(text)).toEqual({ name: 'scout', line: 2 })
  })
})

test.each(['', '# Agents\n\n---\nname: example\n---\n', 'name: scout\n'])('finds no front matter in %j', (text) => {
  expect(readFrontMatter(text)).toEqual({ type: 'absent' })
})

test.each([
  [wrap('model: opus'), 1, 'has no "name" in its front matter'],
  ['---\n---\n', 1, 'has no "name" in its front matter'],
  [wrap('Name: scout'), 2, 'has the key "Name" where hosts read only "name"'],
  [wrap('name:scout'), 2, 'needs a plain colon and a space after "name"'],
  [wrap('name = "scout"'), 2, 'needs a plain colon and a space after "name"'],
  [wrap('name:\nmodel: opus'), 2, 'has a name that is empty'],
  [wrap('name: null'), 2, 'has a name that is empty'],
  [wrap('name: [a, b]'), 2, 'has a name that is a list or a map, not text'],
  [wrap('name:\n  first: a'), 2, 'has a name that is a list or a map, not text'],
  [wrap('name: "scout'), 2, 'has a name that lacks its closing quote'],
  [wrap('name: "a" b'), 2, 'has a name that goes on after its closing quote'],
  [wrap('id: &n a\nname: *n'), 3, 'has a name that is a YAML alias, which is not followed here'],
  ['---\nname: scout\n', 1, 'opens front matter that no "---" line closes'],
  ['\n---\nname: scout\n---\n', 1, 'has blank space before the "---" that must start the file'],
])('says why %j gives no name', (source, line, text) => {
  expect(readFrontMatter(source)).toEqual({ type: 'unnamed', remark: { line, text } })
})

test('takes the first of two names', () => {
  expect(readAgentName(wrap('name: a\nname: b'))).toEqual({ name: 'a', line: 2 })
})

test('reads each agent of a list', () => {
  expect(readFrontMatter(wrap('- kind: remote\n  name: a\n- name: b\n  auth:\n    name: header'))).toEqual({
    type: 'list',
    agents: [
      { name: 'a', line: 3 },
      { name: 'b', line: 4 },
    ],
  })
})

test.each(['a: [\n', 'a: "\n', "a: '\n", ' ', '\n', '#\n', '- ', 'a', 'a: &b '])(
  'finds the name above a megabyte of %j',
  (piece) => {
    expect(readAgentName(wrap(`name: scout\nx: y\n${piece.repeat(1e6 / piece.length)}`))?.name).toBe('scout')
  },
)

const pieces = [
  'name: x',
  'name',
  'a',
  'Zoë',
  '🧭',
  '007',
  ' ',
  '  ',
  '\n',
  '\t',
  ': ',
  ' #',
  '- ',
  '---',
  ...`"'\\[]{},|>&*!`,
]
const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 }).map((parts) => parts.join(''))

test('agrees with the yaml package on whatever that writes', () => {
  const value = fc.oneof(text, fc.array(text), fc.record({ name: text }), fc.array(fc.record({ name: text })))
  const fields = fc.dictionary(fc.constantFrom('description', 'tools', 'names', 'my name'), value, { maxKeys: 2 })
  const style = fc.record({
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED', 'BLOCK_LITERAL'),
    defaultKeyType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
    collectionStyle: fc.constantFrom('any', 'flow'),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 20),
    minContentWidth: fc.constant(4),
    doubleQuotedMinMultiLineLength: fc.constant(4),
  })
  const name = text.filter((candidate) => candidate.trim() !== '')
  fc.assert(
    fc.property(fields, name, fields, style, fc.constantFrom('\n', '\r\n'), (before, name, after, style, eol) => {
      const yaml = stringify({ ...before, name, ...after }, style)
      const file = `---\n${yaml}---\n`.replaceAll('\n', eol)
      expect(readAgentName(file)?.name).toBe(parse(yaml).name)
    }),
    { seed: 4, numRuns: 1500 },
  )
})

test('keeps a good first name whatever follows it', () => {
  fc.assert(
    fc.property(fc.array(text), (lines) => {
      expect(readAgentName(wrap(`name: scout\ndescription: ${lines.join('\n')}`))).toEqual({ name: 'scout', line: 2 })
    }),
    { seed: 4, numRuns: 500 },
  )
})
