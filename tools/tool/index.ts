// `npm run -s tool -- COMMAND`: the games' own code, without a window.
import { resolve } from 'node:path'
import { UsageError } from './input'
import { rotate } from './rotate'

const USAGE = 'Usage: npm run -s tool -- rotate FILE'

function run([command, file]: readonly string[]): string[] {
  if (command === '--help') return [USAGE]
  if (command !== 'rotate' || file === undefined) throw new UsageError(USAGE)
  // npm has moved to the project's root, and says where it was called from.
  return rotate(resolve(process.env.INIT_CWD ?? '.', file))
}

try {
  for (const line of run(process.argv.slice(2))) console.log(line)
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(error.message.replaceAll(/\s+/g, ' '))
  process.exitCode = 1
}
