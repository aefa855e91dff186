// `npm run -s tool -- COMMAND` runs the games' own code without a window.
import { parseArgs } from 'node:util'
import { pathOf, UsageError, type Options } from './input'

interface Command {
  readonly usage: string
  /** Each command's module is loaded on demand, so that none waits for another's game. */
  run(file: string, options: Options): Promise<Iterable<string>>
}

const COMMANDS: Readonly<Record<string, Command>> = {
  levels: { usage: 'FILE', run: async (file) => (await import('./levels')).levels(file) },
  maze: {
    usage: '--algorithm NAME --cells WxH --seed TEXT [--outline NAME] [--loops PERCENT] [--ideas A,B]',
    run: async (_file, options) => (await import('./maze')).maze(options),
  },
  'open-maze': { usage: 'FILE', run: async (file) => (await import('./open-maze')).openMaze(file) },
  optimise: {
    usage: 'FILE --for moves|pushes [--seconds N] [--from A] [--to B]',
    run: async (file, options) => (await import('./optimise')).optimise(file, options),
  },
  'perfect-clear': { usage: 'FILE', run: async (file) => (await import('./perfect-clear')).perfectClear(file) },
  replay: { usage: 'FILE', run: async (file) => (await import('./replay')).replay(file) },
  review: {
    usage: 'FILE [--better OUT] [--player N]',
    run: async (file, options) => (await import('./review')).review(file, options),
  },
  rotate: { usage: 'FILE', run: async (file) => (await import('./rotate')).rotate(file) },
  solve: {
    usage: 'FILE [--seconds N] [--from A] [--to B]',
    run: async (file, options) => (await import('./solve')).solve(file, options),
  },
}

const USAGE = `Usage: npm run -s tool -- ${Object.entries(COMMANDS)
  .map(([name, { usage }]) => `${name} ${usage}`)
  .join(' | ')}`

async function run([name = '', ...args]: readonly string[]): Promise<Iterable<string>> {
  if (name === '--help') return [USAGE]
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (!command) throw new UsageError(USAGE)
  const names = Array.from(command.usage.matchAll(/--(\w+)/g), ([, option = '']) => option)
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: Object.fromEntries(names.map((each) => [each, { type: 'string' }])),
  })
  const valid = Object.entries(values).every(([option, value]) => names.includes(option) && typeof value === 'string')
  if (!valid || positionals.length !== Number(command.usage.startsWith('FILE')))
    throw new UsageError(`Usage: npm run -s tool -- ${name} ${command.usage}`)
  return command.run(pathOf(positionals[0] ?? ''), values as Options)
}

try {
  for (const line of await run(process.argv.slice(2))) console.log(line)
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(error.message.replaceAll(/\s+/g, ' '))
  process.exitCode = 1
}
