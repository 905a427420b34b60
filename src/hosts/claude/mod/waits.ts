/** The agents that wait on the person, each with the tool that it has asked to use. */
export class Waits {
  private readonly tools = new Map<string, string>()

  constructor(private readonly onChange: (agentId: string, tool: string | undefined) => void) {}

  get(agentId: string): string | undefined {
    return this.tools.get(agentId)
  }

  begin(agentId: string, tool: string): void {
    if (this.tools.get(agentId) === tool) return
    this.tools.set(agentId, tool)
    this.onChange(agentId, tool)
  }

  end(agentId: string): void {
    if (this.tools.delete(agentId)) this.onChange(agentId, undefined)
  }

  endAll(): void {
    for (const agentId of [...this.tools.keys()]) this.end(agentId)
  }
}
