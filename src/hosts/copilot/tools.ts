export const TASK_TOOL = 'task'

/** The tools that take an agent's id. */
export const FOLLOW_UP_TOOLS = ['read_agent', 'write_agent']
