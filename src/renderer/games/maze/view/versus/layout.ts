import type { Point, Size } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'

export interface Box extends Point, Size {}

/** A layout is in the screen's own pixels. Its lists have the first player's part first. */
export interface VersusLayout {
  readonly pixelRatio: number
  /** Each maze is fitted into one of these squares, and its frame lies just outside. */
  readonly boards: readonly Box[]
  readonly lanes: readonly Box[]
}

/** These are shares of a board's side. The top margin has room for the players' marks. */
const SPACE = { side: 0.025, top: 0.06, gutter: 0.11, aboveTrack: 0.045, minLane: 0.09, maxLane: 0.17, inFrame: 0.008 }

/** Puts the boards side by side, each in its player's half, with the track under them. */
export function layOut({ width, height }: Size, pixelRatio: number): VersusLayout {
  const aboveLanes = SPACE.top + 1 + SPACE.aboveTrack
  const side = Math.floor(
    Math.min(width / (2 + SPACE.gutter + 2 * SPACE.side), height / (aboveLanes + 2 * SPACE.minLane)),
  )
  const laneHeight = Math.floor(clamp((height - side * aboveLanes) / 2, side * SPACE.minLane, side * SPACE.maxLane))
  const gutter = Math.round(side * SPACE.gutter)
  const left = Math.round((width - gutter) / 2 - side)
  const top = Math.round((height - side * aboveLanes - 2 * laneHeight) / 2 + side * SPACE.top)
  const trackTop = top + Math.round(side * (1 + SPACE.aboveTrack))
  return {
    pixelRatio,
    boards: [0, 1].map((index) => ({ x: left + index * (side + gutter), y: top, width: side, height: side })),
    lanes: [0, 1].map((index) => ({
      x: left,
      y: trackTop + index * laneHeight,
      width: 2 * side + gutter,
      height: laneHeight,
    })),
  }
}

/** This is where a maze lies: its top left corner, and a square's side in whole pixels, so that tiles meet. */
export interface Placement extends Point {
  readonly tile: number
}

export function placeMaze(box: Box, maze: Size): Placement {
  const tile = Math.max(1, Math.floor((box.width * (1 - 2 * SPACE.inFrame)) / maze.width))
  const margin = Math.floor((box.width - tile * maze.width) / 2)
  return { x: box.x + margin, y: box.y + margin, tile }
}

/** Returns the square of a player's maze that is under a point in CSS pixels, if there is one. */
export function squareUnder(point: Point, layout: VersusLayout, player: number, maze: Size): number | undefined {
  const { x, y, tile } = placeMaze(layout.boards[player - 1]!, maze)
  const column = Math.floor((point.x * layout.pixelRatio - x) / tile)
  const row = Math.floor((point.y * layout.pixelRatio - y) / tile)
  return column < 0 || row < 0 || column >= maze.width || row >= maze.height ? undefined : row * maze.width + column
}
