import type { Host } from '../../host.js'
import { describeLayout } from './agent-files.js'
import type { Flavour } from './flavour.js'
import { createPluginInstaller } from './installer.js'

export function describeHost(flavour: Flavour): Host {
  return {
    ...flavour,
    installer: createPluginInstaller(flavour),
    agentFiles: describeLayout(flavour),
  }
}
