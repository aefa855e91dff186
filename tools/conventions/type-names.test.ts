import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name))

const namesIn = (file: string, pattern: RegExp) =>
  Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, name]) => name)

test('no type shadows a DOM global', () => {
  const [library] = filesIn('node_modules/@typescript', /lib\.dom\.d\.ts$/)
  const globals = new Set(namesIn(library, /^declare var ([A-Z]\w+)/gm))
  const shadows = ['src', 'tools', 'e2e']
    .flatMap((folder) => filesIn(folder, /\.tsx?$/))
    .flatMap((file) =>
      namesIn(file, /^(?:export )?(?:abstract )?(?:class|interface|type) (\w+)/gm)
        .filter((name) => globals.has(name))
        .map((name) => `${name} in ${file}`),
    )
  expect(globals).toContain('Storage')
  expect(shadows).toEqual([])
})
