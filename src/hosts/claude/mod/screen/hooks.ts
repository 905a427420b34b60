import type { On } from '../engine.js'
import { start } from '../start.js'
import { drawLaunch } from './launches.js'
import { drawOutput } from './output.js'
import { PANEL_ID } from './panel.js'
import { correctStopNotice } from './stops.js'
import { drawRow } from './tree.js'

/** A draft with a line that starts with a name or a paste. No other key waits for us. */
const MAY_HOLD_MESSAGE = /(?:^|\n) *[@[]/

/** What the person sees and types. None of these fires in a run that has no screen and names no agent. */
export function hookScreen(on: On): void {
  on('ui.render', { component: 'AgentRow' }, async ($, event, next) => {
    const mod = await start($)
    // After a reload nothing else may have opened the session.
    await mod?.runtime.sessions.known()
    return mod ? drawRow(mod.runtime, event, $.ui.resolve(event), next) : next(event)
  })

  on('ui.render', { component: 'Ask' }, async ($, event, next) => {
    return (await start($))?.asks.draw(event, $.ui.resolve(event), next) ?? next(event)
  })

  on('ui.render', { component: 'Placed', props: { plugin: 'named-subagents' } }, async ($, event, next) => {
    return (await start($))?.asks.drawRow(event, $.ui.resolve(event)) ?? next(event)
  })

  // An earlier release stored its lines about prompts, which are long answered when a session is resumed.
  on('ui.render', { plugin: 'named-subagents', component: 'ask' }, ($, event) => $.ui.resolve(event).Box({}))

  on('ui.render', { plugin: 'named-subagents', component: 'launch' }, ($, event) =>
    drawLaunch(event, $.ui.resolve(event)),
  )

  on('ui.render', { component: 'UserMessage', props: { origin: { kind: 'peer' } } }, async ($, event, next) => {
    return (await start($))?.senders.draw(event, $.ui.resolve(event), next) ?? next(event)
  })

  on('ui.render', { component: 'UserMessage', props: { origin: { kind: 'composer' } } }, ($, event, next) => {
    void start($).then((mod) => mod?.asks.notePromptRow(event))
    return next(event)
  })

  on('ui.render', { component: 'UserMessage', props: { task: { status: 'killed' } } }, (_$, event, next) =>
    next(correctStopNotice(event)),
  )

  on('ui.render', { component: 'CommandOutput', props: { command: 'names' } }, ($, event) =>
    drawOutput(event, $.ui.resolve(event)),
  )

  on('ui.render', { component: 'Pane', requestId: PANEL_ID }, async ($, event, next) => {
    return (await start($))?.names.panel.draw(event, $.ui.resolve(event)) ?? next(event)
  })

  on('ui.focus', { requestId: PANEL_ID }, async ($, event, next) => {
    const [result, mod] = await Promise.all([next(event), start($)])
    if (result.deny === undefined) mod?.names.panel.noteFocus(event.element)
    return result
  })

  on('ui.close', { id: PANEL_ID }, async ($, event, next) => {
    return (await start($))?.names.panel.close(event, next) ?? next(event)
  })

  on('ui.key', { component: 'Prompt', key: 'escape' }, async ($, event, next) => {
    return (await start($))?.names.panel.dismiss() ? {} : next(event)
  })

  on('prompt.change', { origin: { kind: 'engine' } }, async ($, event, next) => {
    const mod = await start($)
    mod?.mentions.draft.noteChange(event.text)
    return next(event)
  })

  on('prompt.edit', { text: MAY_HOLD_MESSAGE }, async ($, event, next) => {
    return next((await start($))?.mentions.draft.amend(event) ?? event)
  })

  // Enter may come before the last message has left the box.
  on('command.run', { args: MAY_HOLD_MESSAGE }, async ($, event, next) => {
    return next({ ...event, args: (await start($))?.mentions.draft.findTyped(event.args) ?? event.args })
  })

  on('prompt.autocomplete', { token: /^@[\w-]*$/ }, async ($, event, next) => {
    return (await start($))?.mentions.complete(event, next) ?? next(event)
  })
}

export function hookReceipts(on: On): void {
  on('session.append', { door: 'notice', message: { name: 'informational' } }, async ($, event, next) => {
    return next((await start($))?.mentions.tidyReceipt(event) ?? event)
  })
}
