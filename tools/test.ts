// `npm test [-- --no-skip] [-- PLAYWRIGHT ARGUMENTS]`
import { build, runBin } from './run-bin'
import { findChromium, findElectronWithDisplay } from './testing/runtimes'

const SUITES = [
  { project: 'electron', find: findElectronWithDisplay, variable: 'ELECTRON_PATH' },
  { project: 'browser', find: findChromium, variable: 'CHROMIUM_PATH' },
] as const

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

const env: NodeJS.ProcessEnv = { ...process.env, NO_SKIP: mayNotSkip ? '1' : '' }
for (const { project, find, variable } of SUITES) {
  const suite = `end-to-end tests (${project})`
  const runtime = find()
  env[variable] = 'missing' in runtime ? undefined : runtime.path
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
