// This script runs the test suites, and reports on each. `npm test -- [--unit | --e2e] [--no-skip] [PLAYWRIGHT ARGUMENTS]`
import { downloadElectron } from './launcher/download'
import type { Found } from './launcher/electron'
import { build, runBin } from './run-bin'
import { canShowWindows, findChromium, findElectronWithDisplay, WEBDRIVERS } from './testing/runtimes'

interface Suite {
  /** This is the suite's name in playwright.config.ts. */
  readonly project: string
  readonly find: () => Found
  /** The tests read the runtime's path from this environment variable. */
  readonly variable?: string
}

const SUITES: readonly Suite[] = [
  { project: 'electron', find: findElectronWithDisplay, variable: 'ELECTRON_PATH' },
  { project: 'browser', find: findChromium, variable: 'CHROMIUM_PATH' },
  ...Object.entries(WEBDRIVERS).map(([project, find]) => ({ project, find })),
]
const OWN_FLAGS = new Set(['--unit', '--e2e', '--no-skip'])

const args = process.argv.slice(2)
const mayNotSkip = args.includes('--no-skip')
const playwrightArgs = args.filter((argument) => !OWN_FLAGS.has(argument))
const report: string[] = []

function note(suite: string, passed: boolean, verdict = passed ? 'passed' : 'FAILED'): void {
  report.push(`${suite}: ${verdict}`)
  if (!passed) process.exitCode = 1
}

async function runEndToEnd(): Promise<void> {
  build('desktop')
  build('web')
  if (canShowWindows()) await downloadElectron(process.cwd())

  const env: NodeJS.ProcessEnv = { ...process.env, NO_SKIP: mayNotSkip ? '1' : '' }
  const projects: string[] = []
  for (const { project, find, variable } of SUITES) {
    const runtime = find()
    if (variable) env[variable] = 'missing' in runtime ? undefined : runtime.path
    if ('missing' in runtime) {
      const verdict = `${mayNotSkip ? 'FAILED' : 'skipped'}, because ${runtime.missing}. To run them, ${runtime.remedy}.`
      note(`end-to-end tests (${project})`, !mayNotSkip, verdict)
    } else projects.push(project)
  }
  if (projects.length === 0) return

  // A filter may match only the tests of a runtime that is missing.
  const filter = playwrightArgs.length > 0 ? [...playwrightArgs, '--pass-with-no-tests'] : []
  // The suites share one run, so that no worker waits for another suite's last test.
  const passed = runBin('playwright', ['test', ...filter, ...projects.map((name) => `--project=${name}`)], { env })
  note(`end-to-end tests (${projects.join(', ')})`, passed)
}

if (!args.includes('--e2e')) note('unit tests', runBin('vitest', ['run']))
if (!args.includes('--unit')) await runEndToEnd()
console.log(`\n${report.join('\n')}`)
