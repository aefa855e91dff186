import type { Controls } from '#engine/input/controls'
import type { SendInput } from '#engine/input/source'
import { TAP_PX, type Gesture, type Stroke } from '#engine/input/stroke'
import type { Board } from '../rules/board'

const CLASSIFY_PX = 8
const CELLS_PER_COLUMN = 0.6
const FLICK = { pixels: 50, pixelsPerMs: 1.2 }
const FINGER = 'finger'
/** A tap between two pieces holds this button down, until the controller sees the next piece enter. */
export const EARLY_TURN = 'early turn'

/** A gesture plays one player's board. */
interface GestureTarget {
  readonly controls: Controls
  readonly input: SendInput
  readonly board: () => Readonly<Board>
  /** A cell of that player's well is this many CSS pixels wide. */
  readonly cell: number
}

/**
 * Turns a stroke into inputs: a drag moves, a tap turns, a drag down soft-drops, a flick down hard-drops and a flick up
 * holds.
 */
export function blocksGesture({ controls, input, board, cell }: GestureTarget, stroke: Stroke): Gesture {
  // A column is never narrower than a tap may wander, or a turn would shift the piece too.
  const column = Math.max(CELLS_PER_COLUMN * cell, TAP_PX)
  const { placed } = board()
  let axis: 'horizontal' | 'vertical' | undefined
  let anchor = { x: stroke.start.x, y: stroke.start.y }
  let dropping = false
  let sliding = false

  const tap = (action: string): void => controls.tap(stroke.at.time, action)

  /** A finger cannot hold a turn, so this is its way to an initial rotation. */
  function turn(action: string): void {
    if (board().wait && board().ruleSet.frameRules?.actsOnEntry) controls.press(stroke.at.time, EARLY_TURN, action)
    else tap(action)
  }

  function slide(): void {
    const { x, y } = stroke.recentMotion
    // A drag that turns downward keeps its column from then on, so one stroke can aim and drop.
    if (y > TAP_PX && y > 2 * Math.abs(x)) {
      axis = 'vertical'
      anchor = { x: anchor.x, y: stroke.at.y - y }
    }
    while (axis === 'horizontal' && Math.abs(stroke.from(anchor).x) >= column) {
      const side = Math.sign(stroke.from(anchor).x)
      anchor.x += side * column
      if (sliding) input(stroke.at.time, 'slide', [side])
      else tap(side < 0 ? 'left' : 'right')
      sliding = true
    }
  }

  function softDrop(on: boolean): void {
    if (on === dropping) return
    dropping = on
    if (on) controls.press(stroke.at.time, FINGER, 'soft')
    else controls.release(stroke.at.time, FINGER)
  }

  return {
    move() {
      const { x, y } = stroke.from(anchor)
      if (Math.hypot(x, y) >= CLASSIFY_PX) axis ??= Math.abs(x) > Math.abs(y) ? 'horizontal' : 'vertical'
      if (axis === 'horizontal') slide()
      if (axis === 'vertical') softDrop(stroke.from(anchor).y >= cell)
    },
    lift() {
      softDrop(false)
      if (stroke.isTap) return turn(stroke.secondary ? 'ccw' : 'cw')
      const { x, y, time } = stroke.recentMotion
      const flicked = Math.abs(y) > Math.max(FLICK.pixels, Math.abs(x), FLICK.pixelsPerMs * time)
      // If the piece locked under the finger, the flick was not meant for the next one.
      if (flicked && board().placed === placed) tap(y > 0 ? 'drop' : 'hold')
    },
    end: () => softDrop(false),
  }
}
