// Draws a contact sheet of Sokoban's built-in levels: `npx tsx tools/sokoban/contact-sheet.ts SHEET.svg PACK…`.
import { writeFileSync } from 'node:fs'
import { fill, place, sprite, toSvg } from '#engine/art/svg'
import { PALETTE } from '#shared/palette'
import { thumbnail } from '../../src/renderer/games/sokoban/art/thumbnail'
import { LEVELS, PACK_IDS } from '../../src/renderer/games/sokoban/levels'
import { difficultyOf } from '../../src/renderer/games/sokoban/levels/level'
import { en } from '../../src/renderer/games/sokoban/levels/text/en'
import { pushesIn } from '../../src/renderer/games/sokoban/rules/lurd'

const [COLUMNS, CELL_WIDTH, CELL_HEIGHT, SCALE] = [5, 300, 290, 1.7]

const [file, ...packs] = process.argv.slice(2)
if (!file || packs.length === 0 || packs.some((pack) => !PACK_IDS.some((id) => id === pack))) {
  console.error(`Give the SVG file to write, and then any of these packs: ${PACK_IDS.join(', ')}.`)
  process.exit(1)
}

const label = (text: string, x: number, y: number, colour: string): string =>
  `<text x="${x}" y="${y}" font-family="sans-serif" font-size="16" text-anchor="middle" fill="${colour}">${text}</text>`

const cells = LEVELS.filter(({ pack }) => packs.includes(pack)).map((level, index) => {
  const [x, y] = [((index % COLUMNS) + 0.5) * CELL_WIDTH, Math.floor(index / COLUMNS) * CELL_HEIGHT]
  const picture = thumbnail(level.rows, PALETTE)
  const figures = `${pushesIn(level.solution)} pushes, par ${level.solution.length}, d${Math.round(difficultyOf(level))}`
  return [
    label(`${LEVELS.indexOf(level) + 1} ${en.levels[level.id ?? '']?.[0] ?? ''}`, x, y + 24, PALETTE.text),
    label(figures, x, y + 44, PALETTE.muted),
    place(picture, x - (picture.width * SCALE) / 2, y + 170 - (picture.height * SCALE) / 2, SCALE),
  ].join('')
})
const [width, height] = [COLUMNS * CELL_WIDTH, Math.ceil(cells.length / COLUMNS) * CELL_HEIGHT]
writeFileSync(file, toSvg(sprite(width, height, fill(`M0 0h${width}v${height}H0z`, PALETTE.ink), ...cells)))
