import { expect, test } from 'vitest'
import { vetShellChanges } from '../../../src/core/patches/shell.js'

const change = { callId: 'call', path: '/shop/src/cart.js', at: 1 }
const vet = (command: string, lines: string[]) =>
  vetShellChanges(command, [{ ...change, difference: { hunks: [{ oldStart: 1, newStart: 1, lines }] } }])
const LINES = [' let sum', '-sum += price', '+sum += coupon']

test.each([
  "sed -i 's/price/coupon/' src/cart.js",
  "cd src && sed -E -i.bak 's/price/coupon/' cart.js",
  "perl -pi -e 's/price/coupon/' src/cart.js",
  "cat > src/cart.js <<'END'\nlet sum\nsum += coupon\nEND",
  String.raw`printf 'let sum\nsum +=\tcoupon\n' >"my src/cart.js"`,
  "python3 - <<END\nedit('src/cart.js', 'price', 'coupon')\nEND",
])('%j is credited', (command) => {
  expect(vet(command, LINES)).toMatchObject([{ added: 1, removed: 1, difference: { hunks: [{ lines: LINES }] } }])
})

test.each([
  'npm test',
  'git stash pop',
  'npx prettier --write src/cart.js',
  'grep coupon src/cart.js; npm test > out.txt 2>&1',
  'sed -n /coupon/p src/cart.js',
  'node --test src/cart.js --test-name-pattern coupon',
  "sed -i 's/price/coupon/' src/old-cart.js",
  "sed -i 's/price/cost/' src/cart.js",
])('%j is not, and none of the text is passed on', (command) => {
  expect(vet(command, LINES)).toEqual([{ ...change, isUncertain: true }])
})

test('a block that somebody else saved meanwhile becomes context', () => {
  const marker = '\\ No newline at end of file'
  const lines = [...LINES, ' log()', '-old()', marker, '+saved()', marker]
  expect(vet("sed -i 's/price/coupon/' src/cart.js", lines)).toMatchObject([
    { added: 1, removed: 1, difference: { hunks: [{ lines: [...LINES, ' log()', ' saved()', marker] }] } },
    { isUncertain: true },
  ])
})

test('a deletion spells nothing out, and is never credited', () => {
  expect(vet('sed -i /price/d src/cart.js', LINES.slice(0, 2))).toEqual([{ ...change, isUncertain: true }])
})
