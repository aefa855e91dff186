import type { Art } from '#engine/art/svg'
import type { StageId } from '../../campaign/roster'
import { drawLayer, measure, type Altitude, type Area, type DrawPiece, type Scenery } from './layers'

/** A place is a stage's scenery, ready to be drawn. Its drawings are named `PLACE-NAME`. */
export interface Place {
  readonly art: Art
  /** These drawings scroll by again and again. The others are landmarks, which a stage puts down. */
  readonly pieceArt: Art
  /** Calls `draw`, from back to front, with the centre of each piece in view once the ground has moved `travelled` down. */
  forEachPiece(altitude: Altitude, view: Area, travelled: number, draw: DrawPiece): void
}

const built = new Map<StageId, Place>()

function build(id: StageId, { draw, ground, air }: Scenery): Place {
  const prefix = `${id}-`
  const art = Object.fromEntries(Object.entries(draw()).map(([name, drawing]) => [prefix + name, drawing]))
  const layers = {
    ground: ground.map((layer) => measure(layer, prefix, art)),
    air: air.map((layer) => measure(layer, prefix, art)),
  }
  const pieces = [...layers.ground, ...layers.air].flatMap((layer) => layer.pieces)
  return {
    art,
    pieceArt: Object.fromEntries(pieces.map(({ name }) => [name, art[name]!])),
    forEachPiece(altitude, view, travelled, drawPiece) {
      for (const layer of layers[altitude]) drawLayer(layer, view, travelled, drawPiece)
    },
  }
}

/** Builds a place the first time that it is asked for. The caller brings its scenery, so that Classic loads only its own. */
export function buildPlace(id: StageId, scenery: Scenery): Place {
  if (!built.has(id)) built.set(id, build(id, scenery))
  return built.get(id)!
}
