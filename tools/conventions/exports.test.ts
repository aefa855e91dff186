import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { matchesIn, SOURCE_FILES } from './files'

// The linter has no rule for this. Only names are compared, so an unused export can hide behind a namesake.
test('every exported value is named in some other file', () => {
  const configs = readdirSync('.').filter((name) => name.endsWith('.config.ts'))
  const filesWith = new Map<string, number>()
  for (const file of [...SOURCE_FILES, ...configs])
    for (const word of new Set(matchesIn(file, /(\w+)/g))) filesWith.set(word, (filesWith.get(word) ?? 0) + 1)
  const unused = SOURCE_FILES.flatMap((file) =>
    matchesIn(file, /^export (?:async |abstract )?(?:const|class|function\*?) (\w+)/gm)
      .filter((name) => filesWith.get(name) === 1)
      .map((name) => `${name} in ${file}`),
  )
  expect(unused).toEqual([])
})
