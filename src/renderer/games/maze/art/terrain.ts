// These are the tiles that never change during a run: walls, ground, paving and kerbs.
import { darker, fill, lighter, rounded, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import { JOINS, joinsAt, openCorners, sidesOf } from '#engine/art/tiling'
import type { Theme } from '#engine/theme'
import { hasAny, isSolid, MARKS, type Layout } from '../rules/maze'
import type { Maze } from '../rules/puzzle'
import { box, diceOf, faded, hashOf, SHADE, SQUARE } from './shapes'
import { coloursOf, worldOf } from './worlds'

const KINDS = [0, 1, 2, 3]
/** A kind is picked from this list, so that the showy ones are rare. */
const KIND_ODDS = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3]
/** Straight and surrounded pieces are most of a maze's walls, so only they come in several kinds. */
const VARIED_JOINS = new Set([5, 10, 15])
const ALL_SIDES = 15
/** The top of a wall ends this far down a square, and its face begins. */
const FACE_TOP = 46

const hasCorner = (joins: number): boolean => openCorners(joins, 1).includes(1)

/** Returns the outline of a block. It runs off the square on each side that joins, so that no line is drawn there. */
function block(joins: number, radius: number, inset: number, bottom: number): string {
  const { up, right, down, left } = sidesOf(joins)
  const [x, y] = [left ? -8 : inset, up ? -8 : inset]
  return rounded(x, y, (right ? 72 : 64 - inset) - x, (down ? 72 : bottom) - y, openCorners(joins, radius))
}

const clipped = (id: string, path: string, part: string): string =>
  `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${part}</g>`

/** A `bare` wall has no ground behind its corners, because it is next to the outside. */
function wall(world: number, joins: number, kind: number | 'bare', theme: Theme): Sprite {
  const [style, colours, sides] = [worldOf(world), coloursOf(world, theme), sidesOf(joins)]
  const shape = (inset: number, bottom: number): string => block(joins, style.cornerRadius, inset, bottom)
  const [face, top] = [shape(1.5, 62), shape(1.5, FACE_TOP)]
  const piece = { sides, kind: kind === 'bare' ? 0 : kind, dice: diceOf(joins + 16 * (Number(kind) || 0)) }
  const texture = (part: string): string => (theme.highContrast ? faded(part, 0.2) : part)
  return sprite(
    64,
    64,
    kind === 'bare' ? '' : fill(SQUARE, colours.ground),
    fill(shape(0, 64), darker(colours.face, 0.45)),
    sides.down ? '' : fill(face, colours.face) + clipped(`face${world}-${joins}`, face, texture(style.wallFace)),
    fill(top, colours.wall),
    clipped(`top${world}-${joins}`, top, texture(style.wallTop(piece))),
  )
}

const groundOf = (world: number, kind: number, theme: Theme): string =>
  fill(SQUARE, coloursOf(world, theme).ground) + (theme.highContrast ? '' : worldOf(world).ground(kind, diceOf(kind)))

/** Draws the shadow that a wall throws on the square below it. */
const SHADOW = fill(box(0, 0, 64, 9), SHADE, 0.1) + fill(box(0, 0, 64, 4), SHADE, 0.1)

function paving(world: number, kind: number, theme: Theme): Sprite {
  const colour = coloursOf(world, theme).paving
  return sprite(
    64,
    64,
    fill(SQUARE, darker(colour, 0.13)),
    fill(rounded(1, 1, 62, 62, 5), kind ? darker(colour, 0.05) : colour),
    stroke('M32 14 50 32 32 50 14 32z', kind ? lighter(colour, 0.06) : darker(colour, 0.07), 2.5),
  )
}

/** Draws ground that drops away to the outside on each side that does not join. */
function kerb(world: number, joins: number, theme: Theme): Sprite {
  const colours = coloursOf(world, theme)
  const top = block(joins, 12, 2.5, 54)
  return sprite(
    64,
    64,
    fill(block(joins, 14, 0, 64), darker(colours.kerb, 0.4)),
    clipped(`kerb${joins}`, top, groundOf(world, 0, theme)),
    stroke(top, colours.kerb, 4),
  )
}

function wallKindsOf(joins: number): (number | 'bare')[] {
  if (VARIED_JOINS.has(joins)) return KINDS
  return hasCorner(joins) ? [0, 'bare'] : [0]
}

type Entry = readonly [name: string, draw: (theme: Theme) => Sprite]

/** Lists a world's tiles. A plain maze needs no paving and no kerbs. */
function entriesOf(world: number, plainOnly: boolean): Entry[] {
  const walls = JOINS.flatMap((joins) =>
    wallKindsOf(joins).map((kind): Entry => [
      `wall-${world}-${joins}-${kind}`,
      (theme) => wall(world, joins, kind, theme),
    ]),
  )
  const grounds = KINDS.flatMap((kind): Entry[] => [
    [`ground-${world}-${kind}`, (theme) => sprite(64, 64, groundOf(world, kind, theme))],
    [`shaded-${world}-${kind}`, (theme) => sprite(64, 64, groundOf(world, kind, theme), SHADOW)],
  ])
  if (plainOnly) return [...walls, ...grounds]
  return [
    ...walls,
    ...grounds,
    ...[0, 1].map((kind): Entry => [`paving-${world}-${kind}`, (theme) => paving(world, kind, theme)]),
    ...JOINS.slice(0, ALL_SIDES).map((joins): Entry => [
      `kerb-${world}-${joins}`,
      (theme) => kerb(world, joins, theme),
    ]),
  ]
}

export const terrainArt = (world: number, plainOnly: boolean, theme: Theme): Art =>
  Object.fromEntries(entriesOf(world, plainOnly).map(([name, draw]) => [name, draw(theme)]))

export const tilesOf = (world: number, plainOnly: boolean): string[] =>
  entriesOf(world, plainOnly).map(([name]) => name)

/** Returns whether a square is part of an open 2 by 2. A landmark counts as open, so that it stands in its courtyard. */
function isInRoom({ width, tiles }: Layout, square: number): boolean {
  const x = square % width
  const isOpen = (other: number): boolean => !isSolid(tiles[other]) || tiles[other] === MARKS.landmark
  const opensTo = (across: number): boolean =>
    isOpen(square + across) &&
    ((isOpen(square - width) && isOpen(square - width + across)) ||
      (isOpen(square + width) && isOpen(square + width + across)))
  return (x > 0 && opensTo(-1)) || (x < width - 1 && opensTo(1))
}

/** Returns whether a maze is a rectangle of corridors, with no outside, landmark or room. */
export function isPlain(maze: Layout): boolean {
  const { width, tiles } = maze
  if (hasAny(maze, MARKS.outside + MARKS.landmark)) return false
  const isOpenPair = (left: number): boolean => tiles[left] !== MARKS.wall && tiles[left + 1] !== MARKS.wall
  for (let square = 0; square < tiles.length - width; square++)
    if (isOpenPair(square) && isOpenPair(square + width) && square % width < width - 1) return false
  return true
}

/** Names the tile of a square. The outside has none, so the scenery shows there. */
export function tileAt(maze: Maze, square: number): string | undefined {
  const { tiles, world, width } = maze
  if (tiles[square] === MARKS.outside) return undefined
  const kind = KIND_ODDS[hashOf(square) % KIND_ODDS.length]!
  if (tiles[square] === MARKS.wall) {
    const joins = joinsAt(maze, square, (other) => tiles[other] === MARKS.wall)
    const isEnclosed = joinsAt(maze, square, (other) => tiles[other] !== MARKS.outside) === ALL_SIDES
    if (!isEnclosed && hasCorner(joins)) return `wall-${world}-${joins}-bare`
    return `wall-${world}-${joins}-${VARIED_JOINS.has(joins) ? kind : 0}`
  }
  const drops = joinsAt(maze, square, (other) => tiles[other] === MARKS.outside)
  if (drops !== 0) return `kerb-${world}-${ALL_SIDES - drops}`
  if (isInRoom(maze, square)) return `paving-${world}-${((square % width) + Math.floor(square / width)) % 2}`
  return `${tiles[square - width] === MARKS.wall ? 'shaded' : 'ground'}-${world}-${kind}`
}
