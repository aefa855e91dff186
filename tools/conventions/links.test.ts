import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { filesIn, matchesIn, SOURCE_FILES } from './files'

const PAGES = ['README.md', ...filesIn('docs', /\.md$/), ...filesIn('fixtures', /README\.md$/)]

/** Returns the anchors that GitHub gives to a page's headings. */
const anchorsOf = (page: string) =>
  matchesIn(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

/** Returns a page's relative links. Text in backticks is code, and holds none. */
function linksIn(page: string) {
  const prose = readFileSync(page, 'utf8').replaceAll(/`[^`\n]+`/g, '')
  return Array.from(prose.matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link)
}

function leadsSomewhere(from: string, link: string) {
  const [path, anchor] = link.split('#')
  const target = path ? join(dirname(from), path) : from
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
}

test('every relative link in the manual leads to a file, and to a heading if it names one', () => {
  const broken = PAGES.flatMap((page) =>
    linksIn(page)
      .filter((link) => !leadsSomewhere(page, link))
      .map((link) => `${link} in ${page}`),
  )
  expect(broken).toEqual([])
})

test('the README links to every page of the manual', () => {
  const linked = linksIn('README.md').map((link) => join(link))
  expect(filesIn('docs', /\.md$/).filter((page) => !linked.includes(page))).toEqual([])
})

test('every path that the manual or a comment gives from the project’s root exists', () => {
  // A path with a placeholder in capitals, a wildcard or a brace is only a pattern, and does not match.
  const path = /(?<=^|[\s`(])(?:src|tools|docs|e2e|\.ci|\.github)\/[a-z\d./-]*[a-z\d/](?=$|[\s`,:;)#]|\.\s|\.$)/gm
  const texts = [
    ...PAGES.map((page) => [page, readFileSync(page, 'utf8')]),
    ...SOURCE_FILES.map((file) => [file, matchesIn(file, /^\s*(?:\/\/|\/\*\*|\*) (.*)$/gm).join('\n')]),
  ]
  const missing = texts.flatMap(([file, text]) =>
    (text.match(path) ?? []).filter((found) => !existsSync(found)).map((found) => `${found} in ${file}`),
  )
  expect(missing).toEqual([])
})
