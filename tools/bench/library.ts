import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hashText } from '#engine/rules/hash'
import { LEVELS } from '../../src/renderer/games/sokoban/levels'
import { COLLECTIONS, SUMMARIES } from '../../src/renderer/games/sokoban/library/documents'
import { boardId } from '../../src/renderer/games/sokoban/rules/board'
import { AppHarness } from '../testing/app-harness'
import { inTurns, ratio, spread, type Reporter } from './support/measure'
import { memoryOf } from './support/processes'

const ROUNDS = 3
const SMALLEST = '500 levels'
const LIBRARIES: Readonly<Record<string, readonly [collections: number, size: number]>> = {
  [SMALLEST]: [1, 500],
  '50,000 levels in one collection': [1, 50_000],
  '50,000 levels in 500 collections': [500, 100],
}

/** Every level is a built-in one with its own decoration, so all are duplicates, which is the most work. */
function storeLibrary(folder: string, collections: number, size: number): void {
  mkdirSync(join(folder, 'library'))
  for (let number = 0; number < collections; number++) {
    const levels = Array.from({ length: size }, (_, at) => {
      const serial = number * size + at
      const rows = [
        ...LEVELS[serial % LEVELS.length]!.rows,
        `#${serial.toString(2).replaceAll('0', ' ').replaceAll('1', '#')}#`,
      ]
      return { title: `Room ${serial}`, author: `Author ${serial % 97}`, notes: '', rows, solutions: [], flaw: null }
    })
    const [id, credits] = [hashText(`${number}`), { title: `Volume ${number}`, author: '' }]
    const summary = {
      ...credits,
      addedAt: number,
      rows: levels[0]!.rows,
      boards: levels.map(({ rows }) => boardId(rows)),
    }
    writeFileSync(join(folder, COLLECTIONS.keyOf(id)), COLLECTIONS.pack({ ...credits, notes: '', levels }))
    writeFileSync(join(folder, SUMMARIES.keyOf(id)), SUMMARIES.pack(summary))
  }
}

/** Uses the library from within the page. Each time runs until the result has been laid out. */
async function browse(): Promise<{ times: Record<string, number[]>; pictures: number }> {
  const times: Record<string, number[]> = {}
  const find = (selector: string, text = ''): HTMLElement | undefined =>
    [...document.querySelectorAll<HTMLElement>(selector)].find((each) => each.textContent.includes(text))
  async function until(selector: string, text?: string): Promise<HTMLElement> {
    while (!find(selector, text)) await new Promise((resolve) => setTimeout(resolve, 10))
    return find(selector, text)!
  }
  async function time(name: string, act: () => void, shows = 'dialog'): Promise<void> {
    const start = performance.now()
    act()
    // Preact draws in a microtask.
    await Promise.resolve()
    ;(await until(shows)).getBoundingClientRect()
    ;(times[name] ??= []).push(performance.now() - start)
    await new Promise((resolve) => requestAnimationFrame(resolve))
  }
  function type(text: string): void {
    const input = find('.search input') as HTMLInputElement
    input.value = text
    input.dispatchEvent(new Event('input'))
  }

  const library = await until('dialog button', 'Library')
  await time('Opening', () => library.click(), '.collection')
  await time('The first search', () => type('room'), '.library-level')
  const phrase = 'room 421'
  for (let length = 1; length <= phrase.length; length++)
    await time('A typed letter', () => type(phrase.slice(0, length)))
  type('room')
  await until('.library-level')
  const pane = find('.dialog-body')!
  let pictures = 0
  for (let jump = 1; jump <= 9; jump++) {
    await time('A scroll to new shelves', () => {
      pane.scrollTop = (pane.scrollHeight * jump) / 10
      pane.dispatchEvent(new Event('scroll'))
    })
    pictures = Math.max(pictures, pane.querySelectorAll('.board').length)
  }
  pane.scrollTop = 0
  type('')
  await time('Finding duplicates', () => find('.tabs button', 'Duplicates')!.click(), '.likeness')
  find('.tabs button', 'Collections')!.click()
  const cover = await until('.cover', 'Volume')
  await time('Opening a collection', () => cover.click(), '.level')
  return { times, pictures }
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const visits = await inTurns(ROUNDS, LIBRARIES, ([collections, size]) => {
      const folder = harness.newFolder()
      storeLibrary(folder, collections, size)
      return harness.withApp(folder, ['--game=sokoban'], async ({ page, process: { pid } }) => {
        await page.getByRole('button', { name: 'More', exact: true }).click()
        const before = memoryOf(pid!)
        return { ...(await page.evaluate(browse)), memory: memoryOf(pid!) - before }
      })
    })
    const timesOf = (name: string, step: string): number[] => visits[name]!.flatMap(({ times }) => times[step]!)
    for (const [name, own] of Object.entries(visits)) {
      report(name, `${Math.max(...own.map(({ pictures }) => pictures))} thumbnails at most`)
      for (const step of Object.keys(own[0]!.times))
        report(`  ${step}`, ratio(timesOf(name, step), timesOf(SMALLEST, step), `for ${SMALLEST}`))
      report(
        '  Memory added',
        spread(
          own.map(({ memory }) => memory),
          'MiB',
        ),
      )
    }
  })
