/** `npm run picture`: makes the README's picture from the demo. It needs tmux. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, Sandbox } from '../test/rig/sandbox.js'
import { COLUMNS, playStory, prepareStory, type Scene } from './demo/story.js'
import { drawScenes } from './demo/svg.js'

const PICTURED: readonly Scene['key'][] = ['message', 'panel', 'prompt']
const PATH = join(ROOT, 'docs/screen.svg')

const box = new Sandbox()
try {
  const scenes: Scene[] = []
  for await (const scene of playStory(await prepareStory(box))) scenes.push(scene)
  const chosen = PICTURED.flatMap((wanted) => scenes.filter(({ key }) => key === wanted))
  writeFileSync(PATH, drawScenes(chosen, COLUMNS))
  console.log(`Wrote ${PATH}`)
} finally {
  await box.close()
}
