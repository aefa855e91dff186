import { parseArgs } from 'node:util'
import { GAME_IDS, modesOfAll } from '../games'
import { LANGUAGES } from '../language'
import { LAUNCH_OPTIONS, parseLaunch, type Launch, type LaunchOption } from '../launch'
import { MESSAGES } from '../messages/index'
import { describeLaunchProblem } from '../messages/launch-problem'
import { PRODUCT_NAME, PRODUCT_VERSION } from '../product'

const USAGE = `Usage: quarterless [options] [FILE]

  FILE                 levels, a maze, a replay or a backup to open
  --game=ID            go straight into a game: ${GAME_IDS.join(', ')}
  --mode=ID            go straight into a mode: ${modesOfAll(GAME_IDS).join(', ')}
  --seed=TEXT          play the run that this seed gives
  --lang=TAG           use this language: ${LANGUAGES.join(', ')}
  --players=2          play with two on one keyboard: W, A, S, D and the arrows
  --profile=NAME       open this profile, and make it if it is new
  --user-data-dir=DIR  keep settings, records and saved games in DIR
  --help               print this and exit
  --version            print the version and exit`

type CommandLine =
  | { readonly launch: Launch; readonly userDataDir?: string; readonly files: readonly string[] }
  | { readonly print: string; readonly status: 0 | 1 }

/** Reads the arguments after the program's name. Switches that are not ours are Chromium's, and pass through. */
export function readCommandLine(args: readonly string[]): CommandLine {
  const valued = [...LAUNCH_OPTIONS, 'user-data-dir'].map((name) => [name, { type: 'string' }] as const)
  const options = { ...Object.fromEntries(valued), require: { type: 'string', short: 'r' } } as const
  const { values, positionals } = parseArgs({ args: [...args], strict: false, options })
  if (values.help ?? values.h) return { print: USAGE, status: 0 }
  if (values.version) return { print: `${PRODUCT_NAME} ${PRODUCT_VERSION}`, status: 0 }

  // A flag without a value comes back as `true`.
  const text = (name: LaunchOption | 'user-data-dir'): string | undefined =>
    typeof values[name] === 'boolean' ? '' : values[name]
  const parsed = parseLaunch(Object.fromEntries(LAUNCH_OPTIONS.map((name) => [name, text(name)])))
  if ('problem' in parsed)
    return { print: `quarterless: ${describeLaunchProblem(parsed.problem, MESSAGES.en)}`, status: 1 }
  return { launch: parsed.launch, userDataDir: text('user-data-dir'), files: positionals }
}
