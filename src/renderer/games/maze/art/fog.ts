import { at, repeat } from '#engine/art/illustration'
import { fill, sprite, type Art } from '#engine/art/svg'
import { JOINS, joinsAt, sidesOf } from '#engine/art/tiling'
import type { Size } from '#engine/rules/grid'
import type { Theme } from '#engine/theme'
import { box, diceOf, faded, SQUARE } from './shapes'
import { worldOf } from './worlds'

export const NIGHT = '#0a1626'
const OPACITIES = { lit: 0, dusk: 0.28, remembered: 0.55 }
const EDGE_GRADIENT = `<linearGradient id="fog" x2="0" y2="1"><stop stop-color="${NIGHT}"/><stop offset="1" stop-color="${NIGHT}" stop-opacity="0"/></linearGradient>`

/** A square that has been seen fades into the dark on each side where its neighbour has not. */
const SEEN_TILES = Object.entries(OPACITIES).flatMap(([level, opacity]) =>
  JOINS.map((joins) => ({ name: `${level}-${joins}`, opacity, joins })),
)

/** Fog is thin at the edge of the torch's light, thicker where the fox has seen before, and solid elsewhere. */
export type Fog = 'dusk' | 'remembered' | 'unseen'

export const FOG_TILES = ['unseen', ...SEEN_TILES.map(({ name }) => name)]

export function fogArt(world: number, { highContrast }: Theme): Art {
  const edge = (side: number): string =>
    at(32, 32, `<path d="${box(-32, -32, 64, 30)}" fill="url(#fog)"/>`, 1, 90 * side)
  const edges = (joins: number): string => EDGE_GRADIENT + repeat(4, (side) => (joins & (1 << side) ? edge(side) : ''))
  // All that is unseen looks like faint wall, which gives nothing away.
  const shapes = faded(worldOf(world).wallTop({ sides: sidesOf(15), kind: 0, dice: diceOf(0) }), 0.1)
  return {
    unseen: sprite(64, 64, fill(SQUARE, NIGHT), highContrast ? '' : shapes),
    ...Object.fromEntries(
      SEEN_TILES.map(({ name, opacity, joins }) => [name, sprite(64, 64, fill(SQUARE, NIGHT, opacity), edges(joins))]),
    ),
  }
}

/** Names a square's tile of fog, given how thick the fog is on each square. */
export function fogTileAt(grid: Size, square: number, fogAt: (square: number) => Fog | undefined): string | undefined {
  const level = fogAt(square)
  if (level === 'unseen') return level
  const joins = joinsAt(grid, square, (other) => fogAt(other) === 'unseen')
  return level || joins ? `${level ?? 'lit'}-${joins}` : undefined
}
