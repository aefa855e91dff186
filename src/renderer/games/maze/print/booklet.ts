import { at } from '#engine/art/illustration'
import { sprite, toSvg } from '#engine/art/svg'
import { formatNumber, language, localised } from '#engine/locale'
import type { Size } from '#engine/rules/grid'
import { MARKS } from '../rules/maze'
import { TEXT } from '../text/play'
import type { BookletMaze } from './booklet-maze'
import { SYMBOLS } from './symbols'

const MAX_MAZES = 50
/** A booklet has at most this many cells, which keeps its file to a size that a browser can print. */
const MAX_CELLS = 160_000
/** A maze with a longer side than this needs a whole page, and so does its solution. */
const MAX_SHARED_SIDE = 30
const MAX_LEGEND_SYMBOLS = 4

const LEGEND = {
  ends: MARKS.start + MARKS.finish,
  keys: MARKS.keys.replaceAll(/./g, (key, set: number) => key + MARKS.doors.charAt(set)),
  ice: MARKS.ice,
  portals: MARKS.portals,
  gates: MARKS.gates,
  bridges: MARKS.bridges,
  switches: MARKS.switch + MARKS.barriers,
  hunter: MARKS.hunter,
}

// A page of this height fits both A4 and Letter.
const STYLE = `
@page { margin: 14mm }
body { max-width: 182mm; margin: auto; font: 11pt/1.4 sans-serif; color: #000; background: #fff }
section { display: flex; flex-direction: column; gap: 4mm; height: 248mm; break-after: page; break-inside: avoid }
section:last-child { break-after: auto }
h1, h2, p, figure { margin: 0 }
h1 { font-size: 36pt; text-align: center }
h2, p { text-align: center }
ul { display: grid; gap: 3mm; margin: 0; padding: 0 }
li { display: grid; grid-template-columns: 41mm 1fr; gap: 5mm; align-items: center }
li span { text-align: end }
li svg { width: 10mm; height: 10mm; vertical-align: middle }
section > div { display: grid; flex: 1; gap: 5mm; min-height: 0; grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr)) }
figure { display: flex; flex: 1; flex-direction: column; min-height: 0 }
figure svg { flex: 1; width: 100%; height: auto; min-height: 0 }
figcaption { display: flex; gap: 5mm; align-items: baseline; justify-content: space-between; border-bottom: 0.3mm solid }
figcaption b { flex: none; font-size: 14pt }
small { overflow: hidden; color: #555; white-space: nowrap; text-overflow: ellipsis }
.cover { padding-bottom: 3mm }
@media screen { section { margin: 14mm 0 } }`

export const maxBookletMazes = ({ width, height }: Size): number =>
  Math.min(MAX_MAZES, Math.floor(MAX_CELLS / (width * height)))

const escaped = (text: string): string => text.replaceAll(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)

function legend(mazes: readonly BookletMaze[]): string {
  const used = mazes.map(({ marks }) => marks).join('')
  const items = Object.entries(localised(TEXT).booklet.legend).map(([name, text]) => {
    const marks = LEGEND[name as keyof typeof LEGEND].split('').filter((mark) => used.includes(mark))
    const pictures = marks.slice(0, MAX_LEGEND_SYMBOLS).map((mark) => toSvg(sprite(22, 22, at(11, 11, SYMBOLS[mark]!))))
    return marks.length > 0 ? `<li><span aria-hidden="true">${pictures.join('')}</span>${text}</li>` : ''
  })
  return `<ul>${items.join('')}</ul>`
}

/** Lays figures out on as many pages as they need, with the heading at the top of each. */
function pages(figures: readonly string[], columns: number, rows: number, heading = ''): string {
  const each = columns * rows
  return Array.from({ length: Math.ceil(figures.length / each) }, (_, page) => {
    const shown = figures.slice(page * each, (page + 1) * each).join('')
    return `<section>${heading}<div style="--columns: ${columns}; --rows: ${rows}">${shown}</div></section>`
  }).join('\n')
}

/** Returns a web page that prints as a cover with the legend, then the numbered mazes, and then their solutions. */
export function booklet(mazes: readonly BookletMaze[], { width, height }: Size, settings: string): string {
  const { booklet: text, maker } = localised(TEXT)
  const figure = (index: number, picture: string, note = ''): string =>
    `<figure><figcaption><b>${text.maze(formatNumber(index + 1))}</b><small>${escaped(note)}</small></figcaption>${picture}</figure>`
  const puzzles = mazes.map(({ puzzle, seed }, index) => figure(index, puzzle, `${maker.seed}: ${seed}`))
  const solutions = mazes.map(({ solved }, index) => figure(index, solved))
  const [isSmall, isWide] = [Math.max(width, height) <= MAX_SHARED_SIDE, width >= 1.4 * height]
  const turnsBack = mazes.some(({ marks }) => /[a-c!H]/.test(marks))
  const heading = `<h2>${text.solutions}</h2>${turnsBack ? `<p>${text.turns}</p>` : ''}`
  const picture = `<figure class="cover" aria-hidden="true">${mazes[0]!.puzzle}</figure>`
  return `<!doctype html>
<html lang="${language.value}">
<meta charset="utf-8">
<title>${text.title}</title>
<style>${STYLE}</style>
<body>
<section><h1>${text.title}</h1><p>${escaped(settings)}</p>${picture}${legend(mazes)}</section>
${pages(puzzles, 1, isSmall && isWide ? 2 : 1)}
${isSmall ? pages(solutions, 2, isWide ? 3 : 2, heading) : pages(solutions, 1, 1, heading)}
</body></html>`
}
