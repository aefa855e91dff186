// This script runs every test suite. Its usage is `npm test [-- --no-skip] [-- PLAYWRIGHT ARGUMENTS]`.
import { downloadElectron } from './launcher/download'
import type { Found } from './launcher/electron'
import { build, runBin } from './run-bin'
import { canShowWindows, findChromium, findElectronWithDisplay, WEBDRIVERS } from './testing/runtimes'

const SUITES: readonly { project: string; find: () => Found; variable?: string }[] = [
  { project: 'electron', find: findElectronWithDisplay, variable: 'ELECTRON_PATH' },
  { project: 'browser', find: findChromium, variable: 'CHROMIUM_PATH' },
  ...Object.entries(WEBDRIVERS).map(([project, find]) => ({ project, find })),
]

const mayNotSkip = process.argv.includes('--no-skip')
const passedOn = process.argv.slice(2).filter((argument) => argument !== '--no-skip')
const report: string[] = []

function note(suite: string, passed: boolean, verdict = passed ? 'passed' : 'FAILED'): void {
  report.push(`${suite}: ${verdict}`)
  if (!passed) process.exitCode = 1
}

note('unit tests', runBin('vitest', ['run']))

build('desktop')
build('web')
if (canShowWindows()) await downloadElectron(process.cwd())

const env: NodeJS.ProcessEnv = { ...process.env, NO_SKIP: mayNotSkip ? '1' : '' }
for (const { project, find, variable } of SUITES) {
  const suite = `end-to-end tests (${project})`
  const runtime = find()
  if (variable) env[variable] = 'missing' in runtime ? undefined : runtime.path
  if ('missing' in runtime) {
    note(
      suite,
      !mayNotSkip,
      `${mayNotSkip ? 'FAILED' : 'skipped'}, because ${runtime.missing}. To run them, ${runtime.remedy}.`,
    )
    continue
  }

  // A filter may match the tests of one runtime alone.
  const filter = passedOn.length > 0 ? [...passedOn, '--pass-with-no-tests'] : []
  note(suite, runBin('playwright', ['test', ...filter, `--project=${project}`], { env }))
}

console.log(`\n${report.join('\n')}`)
