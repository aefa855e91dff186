import type { Art } from '#engine/art/svg'
import { REPEAT, wrap, type Strip } from './strip'

export type Altitude = 'ground' | 'air'

/** An area is measured in the field's units, from the field's top left corner. */
export interface Area {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export type DrawPiece = (name: string, x: number, y: number, flipped: boolean) => void

/** A piece is a drawing and the place of its centre, before any scrolling. */
export type Piece = readonly [name: string, x: number, y: number, flipped?: boolean]

interface Layer {
  /** This is a multiple of the ground's speed. */
  readonly speed: number
  /** The pieces repeat down the screen at this distance. */
  readonly period: number
  readonly pieces: readonly Piece[]
  /** The opaque layers of a place together leave no gap. */
  readonly opaque?: boolean
}

/** This is all that makes a place. Its names lack the place's prefix, and its layers run from back to front. */
export interface Scenery extends Readonly<Record<Altitude, readonly Layer[]>> {
  readonly draw: () => Art
  /** The postcard shows the ground around `x`, `y` at half size, and the landmarks are placed from its centre. */
  readonly postcard: { readonly x: number; readonly y: number; readonly landmarks: readonly Piece[] }
}

export const copies = (name: string, ...places: (readonly [x: number, y: number, flipped?: boolean])[]): Piece[] =>
  places.map(([x, y, flipped]) => [name, x, y, flipped])

/** Lays a strip's tiles in the given columns, of which 0 is the strip's own place. */
export function tiled(strip: Strip, columns: readonly number[] = [0], speed = 1): Layer {
  const { name, left, width = REPEAT, height, count, shift = 0 } = strip
  const pieces = Array.from({ length: count }, (_, index) =>
    columns.map((column): Piece => [
      `${name}-${index}`,
      left + (column + 0.5) * width,
      (index + 0.5 - column * shift) * height,
    ]),
  )
  return { speed, period: count * height, pieces: pieces.flat(), opaque: true }
}

/** These columns of full-width tiles fill the widest window. */
export const ALL_COLUMNS: readonly number[] = [-2, -1, 0, 1, 2]

interface MeasuredPiece {
  readonly name: string
  readonly x: number
  readonly y: number
  readonly flipped: boolean
  readonly halfWidth: number
  readonly halfHeight: number
}

interface MeasuredLayer extends Omit<Layer, 'pieces'> {
  readonly pieces: readonly MeasuredPiece[]
}

/** Gives each piece its full name and its size, so that a frame has nothing to look up. */
export function measure(layer: Layer, prefix: string, art: Art): MeasuredLayer {
  const pieces = layer.pieces.map(([shortName, x, y, flipped = false]) => {
    const name = prefix + shortName
    const drawing = art[name]
    if (!drawing) throw new Error(`There is no drawing named ${name}`)
    return { name, x, y, flipped, halfWidth: drawing.width / 2, halfHeight: drawing.height / 2 }
  })
  return { ...layer, pieces }
}

export function drawLayer(layer: MeasuredLayer, view: Area, travelled: number, draw: DrawPiece): void {
  const { speed, period, pieces } = layer
  for (const { name, x, y, flipped, halfWidth, halfHeight } of pieces) {
    if (x + halfWidth <= view.left || x - halfWidth >= view.right) continue
    const highest = view.top - halfHeight
    for (let at = highest + wrap(y + travelled * speed - highest, period); at < view.bottom + halfHeight; at += period)
      draw(name, x, at, flipped)
  }
}
