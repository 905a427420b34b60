/** The first version with every event and call that the mod uses. */
export const OLDEST_WITH_PLUGIN = '2.1.333'

export function runsPlugin(version: string): boolean {
  const [given, least] = [version, OLDEST_WITH_PLUGIN].map((text) =>
    text.split('.').map((part) => Number.parseInt(part, 10)),
  )
  const differences = (least as number[]).map((part, index) => (given?.[index] ?? 0) - part)
  return (differences.find(Boolean) ?? 0) >= 0
}
