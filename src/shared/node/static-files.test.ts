import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { serveFile } from './static-files'

const parent = mkdtempSync(join(tmpdir(), 'quarterless-'))
const site = join(parent, 'site')
for (const folder of [site, `${site}-next-door`]) mkdirSync(folder)
for (const file of ['site/index.html', 'outside.js', 'site-next-door/outside.js'])
  writeFileSync(join(parent, file), file)
afterAll(() => rmSync(parent, { recursive: true }))

test('serves the page with its policy', () => {
  const response = serveFile(site, '/')
  expect(response.data.toString()).toBe('site/index.html')
  expect(response.headers['Content-Security-Policy']).toContain("default-src 'none'")
})

test.each([
  '/../outside.js',
  '/..%2foutside.js',
  '/%2e%2e/outside.js',
  '/..%5coutside.js',
  '/../site-next-door/outside.js',
  '/%',
  '/%00.js',
  '/gone.js',
])('does not serve %s', (path) => expect(serveFile(site, path).statusCode).toBe(404))
