import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { announce } from '#engine/announce'
import { Images } from '#engine/art/images'
import type { Host } from '#engine/host'
import { formatNumber, localised, messages } from '#engine/locale'
import { isDirection, OFFSETS, type Point } from '#engine/rules/grid'
import { theme } from '#engine/theme'
import { useLoaded } from '#engine/use-loaded'
import { art } from '../art'
import type { Rows } from '../levels/rows'
import { TEXT } from '../text/play'
import { BoardPainter } from './board-painter'
import { BRUSHES, lineTo, type Brush } from './painting'

const SQUARE_NAMES: Readonly<Record<string, Brush | 'boxOnGoal'>> = {
  '#': 'wall',
  $: 'box',
  '*': 'boxOnGoal',
  '.': 'goal',
  '@': 'keeper',
  '+': 'keeper',
}
const PAINT_BUTTONS = ['Space', 'Enter', 'PadA']
/** A shoulder button moves this far on through the brushes. */
const BRUSH_STEPS: Readonly<Record<string, number>> = { PadLB: BRUSHES.length - 1, PadRB: 1 }
const RIGHT_BUTTON = 2

interface Props {
  readonly host: Host
  readonly rows: Rows
  readonly brush: Brush
  readonly choose: (brush: Brush) => void
  /** `continued` is true for the later parts of a stroke, so that one undo takes the whole stroke back. */
  readonly paint: (squares: readonly Point[], brush: Brush, continued: boolean) => void
  readonly stepHistory: (step: -1 | 1) => void
}

/** Shows the board that is being edited. A pointer paints on it directly, and keys and a pad paint at a cursor. */
export function EditorCanvas({ host, rows, brush, choose, paint, stepHistory }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  /** This holds the square that the pointer was last over while painting, which may be off the board. */
  const stroke = useRef<Point>(undefined)
  const painter = useLoaded(async () => new BoardPainter(await Images.decode(art(theme.value))), [theme.value])
  const [wanted, setCursor] = useState<Point>({ x: 1, y: 1 })
  const [focused, setFocused] = useState(false)
  const cursor = { x: Math.min(wanted.x, rows[0]!.length - 1), y: Math.min(wanted.y, rows.length - 1) }
  const text = localised(TEXT)
  useLayoutEffect(
    () => painter?.draw(canvas.current!, rows, focused ? cursor : undefined),
    [painter, rows, focused, cursor.x, cursor.y],
  )

  function press(button: string, action = ''): boolean {
    const brushNumber = Number(/^Digit([1-5])$/.exec(button)?.[1])
    const brushStep = BRUSH_STEPS[button]
    if (isDirection(action)) {
      const next = { x: cursor.x + OFFSETS[action].x, y: cursor.y + OFFSETS[action].y }
      const mark = rows[next.y]?.[next.x]
      // Past the edge, the press moves the focus out.
      if (mark === undefined) return false
      setCursor(next)
      const name = SQUARE_NAMES[mark] ?? 'floor'
      announce(`${text.spoken[name]}, ${messages().spoken.square(formatNumber(next.x + 1), formatNumber(next.y + 1))}`)
    } else if (PAINT_BUTTONS.includes(button)) paint([cursor], brush, false)
    else if (brushNumber) paint([cursor], BRUSHES[brushNumber - 1]!, false)
    else if (brushStep) choose(BRUSHES[(BRUSHES.indexOf(brush) + brushStep) % BRUSHES.length]!)
    else if (action === 'undo' || action === 'redo') stepHistory(action === 'undo' ? -1 : 1)
    else return false
    return true
  }
  useLayoutEffect(() =>
    focused ? host.captureButtons({ press: ({ button, action }) => press(button, action) }) : undefined,
  )

  function paintAtPointer(event: PointerEvent): void {
    // The picture is fitted inside its element.
    const box = canvas.current!.getBoundingClientRect()
    const [width, height] = [rows[0]!.length, rows.length]
    const tile = Math.min(box.width / width, box.height / height)
    const at = {
      x: Math.floor((event.clientX - box.left - box.width / 2) / tile + width / 2),
      y: Math.floor((event.clientY - box.top - box.height / 2) / tile + height / 2),
    }
    const from = event.type === 'pointermove' ? stroke.current : undefined
    stroke.current = at
    if (rows[at.y]?.[at.x] !== undefined) setCursor(at)
    // A quick pointer crosses many squares between two events.
    paint(from ? lineTo(from, at) : [at], event.buttons === RIGHT_BUTTON ? 'floor' : brush, from !== undefined)
  }
  return (
    <canvas
      ref={canvas}
      class="editor-canvas"
      role="application"
      tabIndex={0}
      aria-label={text.editor.keys}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      onPointerDown={(event) => {
        if (!event.isPrimary) return
        event.currentTarget.setPointerCapture(event.pointerId)
        paintAtPointer(event)
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && paintAtPointer(event)}
      onContextMenu={(event) => event.preventDefault()}
    />
  )
}
