import { centred } from '#engine/art/illustration'
import { fill, place, rounded, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import { DIRECTIONS } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import type { Theme } from '#engine/theme'
import { art, artSetOf } from '../../art'
import { fogTileAt, type Fog } from '../../art/fog'
import { FULL_HEIGHT } from '../../art/mechanisms'
import { tileAt } from '../../art/terrain'
import { versusArt } from '../../art/versus'
import { coloursOf } from '../../art/worlds'
import { isVersus, type AnyState } from '../../rules'
import { MARKS } from '../../rules/maze'
import { unpackNode } from '../../rules/nodes'
import type { Maze } from '../../rules/puzzle'
import { ANGLES, headingOf } from '../../view/heading'
import { ItemTiles } from '../../view/item-tiles'
import { TORCH_RANGE, Visibility } from '../../view/visibility'
import type { Detail } from '../detail'
import { mazeStateOf, nodeIn } from '../maze-state'
import { frameOf, squaresIn, type Frame } from './frame'
import { betterMarks, centreOf, onSquare, playedMarks, routeOf, TILE, underpassesOf } from './routes'

/** A picture is at least this many squares high. */
const MIN_HEIGHT = { marked: 9, bare: 13 }
/** Marks grow with a picture's height in squares, up to a limit that keeps them within a path. */
const MARK_SCALE = { perSquare: 1 / 11, max: 1.5, figure: 1.3, hunter: 0.8 }
/** The scenery is dimmed, so that the green arrow stands out from the hedges. */
const SCENERY_SHADE = 0.3
/** The first squares of both ways are framed before the rest of either. */
const FORK_SQUARES = 4

/** These fill their square, and so lie under the routes at their own size. */
const GROUND_MARKS = MARKS.ice + MARKS.bridges + MARKS.barriers + MARKS.landmark + MARKS.hunter

/** Returns the fog on each square. What the player saw only later, on their own way, is dim. */
function fogOf(maze: Maze, lookedFrom: number[], later: readonly number[]): (square: number) => Fog | undefined {
  if (!maze.dark) return () => undefined
  const [before, after] = [new Visibility(maze, lookedFrom), new Visibility(maze, later)]
  return (square) => {
    if (before.seen[square]) return undefined
    return after.seen[square] ? 'remembered' : 'unseen'
  }
}

/** Draws a layer of tiles. Each drawing is defined once, which keeps a picture of hundreds of tiles small. */
function tiles(maze: Maze, sprites: Art, squares: number[], nameAt: (square: number) => string | undefined): string {
  const used = new Set<string>()
  const uses = squares.map((square) => {
    const [name, { x, y }] = [nameAt(square), centreOf(maze, square)]
    if (name) used.add(name)
    return name ? `<use href="#${name}" x="${x}" y="${y}"/>` : ''
  })
  // Each tile is slightly too large, so that no seam shows at any size of the card.
  const definitions = [...used].map((name) => `<g id="${name}" transform="scale(1.03)">${centred(sprites[name]!)}</g>`)
  return `<defs>${definitions.join('')}</defs>${uses.join('')}`
}

function framed(maze: Maze, frame: Frame, theme: Theme, layers: string[]): Sprite {
  const [width, height] = [frame.width * TILE, frame.height * TILE]
  const edge = height / 100
  const outline = rounded(edge / 2, edge / 2, width - edge, height - edge, 4 * edge)
  return sprite(
    width,
    height,
    `<clipPath id="frame"><path d="${outline}"/></clipPath>`,
    fill(outline, coloursOf(maze.world, theme).ground),
    `<g clip-path="url(#frame)">${place(sprite(0, 0, ...layers), -frame.x * TILE, -frame.y * TILE)}</g>`,
    stroke(outline, theme.line, edge),
  )
}

/** Draws the part of the maze where a moment happened, with the player's way and the better one. */
export function picture(state: Readonly<AnyState>, detail: Detail | undefined, theme: Theme, player: number): Sprite {
  const mazeState = mazeStateOf(state, player)
  const { board: maze, position } = mazeState
  const detour = detail?.type === 'detour' ? detail : undefined
  const lead = routeOf(maze, nodeIn(mazeState), detour?.lead ?? [])
  const played = routeOf(maze, lead.end, detour?.played ?? [])
  const better = routeOf(maze, lead.end, detail?.type === 'stretch' ? detail.shown : (detour?.better ?? []))
  const ways = [better.squares, played.squares]
  const unpacked = unpackNode(maze, lead.end)
  const hunter = maze.den === -1 ? [] : [unpacked.hunter]
  const wanted = [...ways.flatMap((way) => way.slice(0, FORK_SQUARES)), ...ways.flat(), ...hunter]
  const frame = frameOf(maze, wanted, MIN_HEIGHT[detail ? 'marked' : 'bare'])
  const squares = squaresIn(maze, frame)

  const visited = squaresIn(maze, frame, TORCH_RANGE + 1).filter((square) => position.visited[square])
  const fogAt = fogOf(maze, [...visited, ...lead.squares, ...(detour ? [] : better.squares)], ways.flat())
  const sprites = art(theme, artSetOf(maze))
  const gems = [...position.gems, ...lead.squares.filter((square) => maze.tiles[square] === MARKS.gem)]
  const items = new ItemTiles({ ...mazeState, position: { ...position, ...unpacked, gems, visited: {} } })
  items.swing = unpacked.isSwitched ? FULL_HEIGHT : 0
  const isGround = (square: number): boolean => GROUND_MARKS.includes(maze.tiles[square]!)
  const scale = clamp(frame.height * MARK_SCALE.perSquare, 1, MARK_SCALE.max)
  const pen = { maze, palette: theme, scale }
  const itemOn = (square: number): string => {
    const name = !isGround(square) && fogAt(square) !== 'unseen' && items.itemAt(square)
    return name ? onSquare(maze, square, centred(sprites[name]!), scale) : ''
  }
  const fox = isVersus(state) ? versusArt([], theme)[`fox-${player}`]! : sprites.fox!
  const heading = DIRECTIONS[detour?.lead.at(-1) ?? -1] ?? headingOf(mazeState)
  return framed(maze, frame, theme, [
    tiles(maze, sprites, squares, (square) => tileAt(maze, square)),
    tiles(maze, sprites, squares.filter(isGround), (square) => items.itemAt(square)),
    tiles(maze, sprites, squares, (square) => items.deckAt(square)),
    fill(`M0 0h${maze.width * TILE}v${maze.height * TILE}H0z`, theme.ink, detail ? SCENERY_SHADE : 0),
    onSquare(maze, maze.start, centred(sprites.stone!)),
    tiles(maze, sprites, squares, (square) => (maze.dark ? fogTileAt(maze, square, fogAt) : undefined)),
    playedMarks(pen, played, better, (square) => squares.includes(square)),
    betterMarks(pen, better),
    ...underpassesOf(maze, [played, better]).map((square) =>
      onSquare(maze, square, centred(sprites[items.deckAt(square)!]!)),
    ),
    ...squares.map(itemOn),
    ...items.lanterns.map((square) => onSquare(maze, square, centred(sprites.lantern!), scale * MARK_SCALE.figure)),
    ...hunter.map((square) => onSquare(maze, square, centred(sprites.hunter!), scale * MARK_SCALE.hunter)),
    onSquare(maze, better.squares[0]!, centred(fox), scale * MARK_SCALE.figure, ANGLES[heading]),
  ])
}
