/** One entry of the error log is cut to this length. */
export const MAX_LOG_LENGTH = 10_000

/** Returns an error's own words, without the stack or the wrapping that Electron adds between processes. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message || error.name : String(error)
  return message.replace(/^Error invoking remote method '[^']*': (\w*Error: )?/, '')
}

export const detailsOf = (error: unknown): string => (error instanceof Error && error.stack) || reasonOf(error)
