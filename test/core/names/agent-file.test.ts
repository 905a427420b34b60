import { expect, test } from 'vitest'
import { guessAgentNames } from '../../../src/core/names/agent-file.js'
import { toNameKey } from '../../../src/core/names/spelling.js'

test.each([
  '---\nname: Zheng He\n---\n',
  '\ufeff---\r\ndescription: Use when: x\r\nname:\tzheng-he # mine\r\n---\r\n',
  '---\rname: "Zheng He"\r---',
  "---\n'name' : 'Zheng He'\n---\n",
  '---\nname: >-\n  ZhengHe\nmodel: opus\n---\n',
  '---\n{"name":"Zheng He","model":"opus"}\n---\n',
  '---\n- name: zheng_he\n---\n',
  '---\nfilename: other\nname: zhenghe\n---\nname: in-the-body\n---\n',
])('finds the name in %j', (text) => {
  expect(guessAgentNames(text).map(toNameKey)).toEqual(['zhenghe'])
})

test.each(['', 'name: scout\n', '# Agents\n---\nname: scout\n---\n', '---\nname: scout\n'])(
  'finds none in %j',
  (text) => {
    expect(guessAgentNames(text)).toEqual([])
  },
)

test.each([' ', 'name ', 'name:', '\n', '-'])('finds the name above a megabyte of %j', (piece) => {
  expect(guessAgentNames(`---\nname: scout\nx: name:${piece.repeat(1e6 / piece.length)}\n---`)[0]).toBe('scout')
})
