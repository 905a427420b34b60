/** `npm run demo`: shows what the plugin does, on the screen of the real Claude Code. */
import { spawnSync } from 'node:child_process'
import { stripVTControlCharacters } from 'node:util'
import { Sandbox } from '../test/rig/sandbox.js'
import { playStory, prepareStory, type Story } from './demo/story.js'

const box = new Sandbox()
try {
  const story = await prepareStory(box)
  if (process.platform === 'win32' || spawnSync('tmux', ['-V']).error) await showEvents(story)
  else await showScreen(story)
} finally {
  await box.close()
}

async function showScreen(story: Story): Promise<void> {
  for await (const { caption, lines } of playStory(story)) {
    const screen = `${lines.join('\n')}\u001b[0m`
    console.log(`${caption}:\n\n${process.env.NO_COLOR ? stripVTControlCharacters(screen) : screen}\n`)
  }
}

async function showEvents({ claude, edit, finish }: Story): Promise<void> {
  edit()
  finish()
  const { events } = await claude.headless()
  console.log('The agents that the real Claude Code started (install tmux to see its screen):\n')
  for (const event of events) if (event.subtype === 'task_started') console.log(`  ◯ ${event.description}`)
}
