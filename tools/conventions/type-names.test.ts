import { expect, test } from 'vitest'
import { filesIn, matchesIn, SOURCE_FILES } from './files'

test('no type shadows a DOM global', () => {
  const [library] = filesIn('node_modules/@typescript', /lib\.dom\.d\.ts$/)
  const globals = new Set(matchesIn(library, /^declare var ([A-Z]\w+)/gm))
  const shadows = SOURCE_FILES.flatMap((file) =>
    matchesIn(file, /^(?:export )?(?:abstract )?(?:class|interface|type) (\w+)/gm)
      .filter((name) => globals.has(name))
      .map((name) => `${name} in ${file}`),
  )
  expect(globals).toContain('Storage')
  expect(shadows).toEqual([])
})
