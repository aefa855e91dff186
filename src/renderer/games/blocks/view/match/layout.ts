import type { Point, Size } from '#engine/rules/grid'
import { COLUMNS } from '../../rules/well'
import { CALLOUT, FIELD, fitCells, GAP, HOLD_TRAY, NEXT_TRAY, TRAY_WIDTH, trayHeight, WELL } from '../layout'
import type { CellGrid } from '../layout'

/** One player's parts stand at these points, in cells. */
type BoardPlaces = Readonly<Record<'well' | 'hold' | 'next' | 'callout', Point>>

interface Arrangement {
  readonly field: Size
  readonly boards: readonly [BoardPlaces, BoardPlaces]
}

export type MatchLayout = Arrangement & CellGrid

/** The plate under each well has the player's mark and rounds. */
const PLATE_HEIGHT = 1.2

function sideBySide(first: BoardPlaces, width: number, between: number): Arrangement {
  const moved = ({ x, y }: Point): Point => ({ x: x + width + between, y })
  const { well, hold, next, callout } = first
  return {
    field: { width: 2 * width + between, height: FIELD.height + PLATE_HEIGHT },
    boards: [first, { well: moved(well), hold: moved(hold), next: moved(next), callout: moved(callout) }],
  }
}

/** Each player has what a single player has: the hold on the left of the well, and the previews on its right. */
const WIDE = sideBySide({ well: WELL, hold: HOLD_TRAY, next: NEXT_TRAY, callout: CALLOUT }, FIELD.width, 1.4)

/** With little width, the hold, the previews and the call-out share one column on the right of the well. */
const COLUMN_X = COLUMNS + 2 * GAP - 0.15
const STACKED_NEXT_Y = HOLD_TRAY.y + trayHeight(1) + 0.25
const NARROW = sideBySide(
  {
    well: { x: GAP, y: 0 },
    hold: { x: COLUMN_X, y: HOLD_TRAY.y },
    next: { x: COLUMN_X, y: STACKED_NEXT_Y },
    callout: { x: COLUMN_X, y: STACKED_NEXT_Y + trayHeight(5) + 0.4 },
  },
  COLUMN_X + TRAY_WIDTH + 0.1,
  0.4,
)

export function matchAspect(tall: boolean): number {
  const { width, height } = (tall ? NARROW : WIDE).field
  return width / height
}

/** The playfield has one of the two shapes that `matchAspect` gives, and the nearer arrangement fills it. */
export function layOutMatch(size: Size): MatchLayout {
  const isNarrow = size.width / size.height < (matchAspect(true) + matchAspect(false)) / 2
  const arrangement = isNarrow ? NARROW : WIDE
  return { ...arrangement, ...fitCells(arrangement.field, size) }
}
