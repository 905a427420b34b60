const DESCRIBED = 'description: d\n'

/** What follows the `name` line. */
const AFTER_NAME = {
  plain: DESCRIBED,
  undescribed: '',
  'empty-description': 'description: ""\n',
  colon: 'description: Use when: x: y\n',
  'colon-and-tab': 'description:\ta: b\n',
  'colon-and-backslash': 'description: a: \\d "b"\n',
  'colon-at-end': 'description: Examples:\n',
  'colon-continued': 'description: Use when: x\n  more: text\n',
  'colon-nested': `${DESCRIBED}x:\n  y: a: b\n`,
  'colon-after-digit': `${DESCRIBED}k1: a: b\n`,
  'colon-after-block': 'description: |\n  text\nx: a: b\n',
  examples: 'description: Use it. Examples:\n<example>\nContext: x\nuser: "hi"\n</example>\n',
  unclosed: 'description: "unclosed\n',
  'unclosed-colon': 'description: "unclosed: x\n',
  quotes: 'description: "a" b "c"\n',
  escape: 'description: "a \\d b"\n',
  at: 'description: @x *y\n',
  dash: 'description: - a\n',
  block: 'description: >-\n  two\n  lines\n',
  'bare-word': `${DESCRIBED}word\n`,
  'second-name': `${DESCRIBED}name: the-second\n`,
  'second-description': DESCRIBED + DESCRIBED,
  dashes: 'description: a --- b\n',
  'quoted-dashes': 'description: "a --- b"\n',
}

/** The `name` line itself. */
const NAME_LINES = {
  unnamed: '',
  quoted: '"name": \'in-quotes\'\n',
  commented: 'name: before-comment # c\n',
  tight: 'name:no-space\n',
  spaces: 'name: " sp ace "\n',
  'name-colon': 'name: a:b\n',
  capital: 'name: Capital\n',
  accent: 'name: é\n',
  merged: '<<: {name: by-merge}\n',
  'next-line': 'name:\n  on-next-line\n',
}

const whole = (name: string): string => `---\nname: ${name}\n${DESCRIBED}---\nWork.\n`

/** Agent files by their stems, as people write and miswrite them. No two declare one name. */
export const AGENT_FILES: Record<string, string> = {
  ...mapValues(AFTER_NAME, (rest, stem) => `---\nname: ${stem}-declared\n${rest}---\nWork.\n`),
  ...mapValues(NAME_LINES, (line) => `---\n${line}${DESCRIBED}---\nWork.\n`),
  prose: 'Only text.',
  bom: `\ufeff${whole('after-bom')}`,
  crlf: whole('with-crlf').replaceAll('\n', '\r\n'),
  'crlf-colon': '---\r\nname: crlf-and-colon\r\ndescription: a: b\r\n---\r\n',
  cr: whole('with-cr').replaceAll('\n', '\r'),
  late: `\n${whole('after-blank')}`,
  trailing: whole('trailing-blanks').replaceAll('---', '--- '),
  dots: `---\nname: before-dots\n${DESCRIBED}...\nWork.\n`,
  flow: '---\n{name: in-flow, description: d}\n---\nWork.\n',
  'dashes-first': '---\ndescription: a --- b\nname: after-dashes\n---\nWork.\n',
  'sub/deep': whole('in-subfolder'),
  'sub/deeper/unnamed': `---\n${DESCRIBED}---\nWork.\n`,
  _draft: whole('a-draft'),
  SKILL: whole('no-skill'),
}

/** Those that would make OpenCode refuse to start, and so list nothing. */
export const MISTYPED_FILES: Record<string, string> = mapValues(
  {
    number: `name: 007\n${DESCRIBED}`,
    boolean: `name: true\n${DESCRIBED}`,
    list: `name: [a, b]\n${DESCRIBED}`,
    empty: `name: ""\n${DESCRIBED}`,
    'leading-dash': `name: -x\n${DESCRIBED}`,
    alias: 'description: &a by-alias\nname: *a\n',
    'open-list': `name: open-list-declared\n${DESCRIBED}tools: [a, b\n`,
    star: `name: star-declared\n${DESCRIBED}tools: *\n`,
    tabs: `name: tabs-declared\n${DESCRIBED}tools:\n\t- a\n`,
    'flush-list': `name: flush-list-declared\n${DESCRIBED}tools: [\nread_file,\nglob\n]x\n`,
    'long-list': `name: long-list-declared\n${DESCRIBED}tools: [\n  read_file,\n  glob\n]\n`,
  },
  (yaml) => `---\n${yaml}---\nWork.\n`,
)

export function inFolder(folder: string, files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([stem, text]) => [`${folder}/${stem}.md`, text]))
}

function mapValues(
  map: Record<string, string>,
  change: (value: string, key: string) => string,
): Record<string, string> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]))
}
