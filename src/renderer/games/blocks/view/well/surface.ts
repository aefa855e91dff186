import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import type { Effects } from '#engine/stage/effects'

/** Each change of texture costs a draw call, so drawings that two wells share have depths of their own. */
export const DEPTH = {
  frame: 0,
  grid: 1,
  danger: 2,
  trail: 3,
  cells: 4,
  tray: 5,
  preview: 6,
  shine: 7,
  shard: 8,
  mark: 9,
}

export type SceneImage = Phaser.GameObjects.Image

/** The scene gives each well these drawing tools, at that well's own scale. */
export interface WellSurface {
  /** These name the drawings of the well's frame and of its sparks. */
  readonly frame: string
  readonly spark: string
  /** A cell's side is this many pixels. */
  readonly side: number
  readonly effects: Effects
  readonly calm: () => boolean
  readonly mayShake: () => boolean
  /** Converts a point from the well's columns and rows to pixels. */
  readonly pixels: (cell: Point) => Point
  /** Makes a layer of tiles that covers the well. */
  readonly tiles: (names: readonly string[]) => Phaser.Tilemaps.TilemapLayer
  /** Gets drawings ready that `picture` will be asked for in play. */
  readonly prepare: (names: readonly string[]) => void
  /** Puts a drawing's centre at a point of the well. */
  readonly picture: (name: string, at: Point, depth: number) => SceneImage
  readonly sparkle: (name: string, at: Point, count: number) => void
}
