import type { JSX } from 'preact'
import { SETUP_BUTTONS } from '#engine/input/pad-setup'

type Shape = readonly [x: number, y: number, width: number, height: number, radius: number]

const BODY =
  'M58 30h124c22 0 33 14 39 40l10 44c4 20-6 30-18 30-14 0-22-12-32-26-4-5-8-8-16-8H75c-8 0-12 3-16 8-10 14-18 26-32 26-12 0-22-10-18-30l10-44c6-26 17-40 39-40z'

const SHAPES: Readonly<Record<(typeof SETUP_BUTTONS)[number], Shape>> = {
  PadUp: [53, 46, 14, 16, 3],
  PadDown: [53, 78, 14, 16, 3],
  PadLeft: [36, 63, 16, 14, 3],
  PadRight: [68, 63, 16, 14, 3],
  PadA: [172, 79, 16, 16, 8],
  PadB: [189, 62, 16, 16, 8],
  PadX: [155, 62, 16, 16, 8],
  PadY: [172, 45, 16, 16, 8],
  PadLB: [42, 18, 40, 9, 4.5],
  PadRB: [158, 18, 40, 9, 4.5],
  PadLT: [49, 3, 26, 12, 5],
  PadRT: [165, 3, 26, 12, 5],
  PadSelect: [100, 66, 16, 8, 4],
  PadStart: [124, 66, 16, 8, 4],
}

/** Draws a pad, with a ring round the button that is asked for and the finished buttons filled in. */
export function PadDiagram({ asked, done }: { asked?: string; done: readonly string[] }): JSX.Element {
  return (
    <svg class="pad-diagram" viewBox="0 -4 240 152" aria-hidden="true">
      <path d={BODY} fill="var(--deep)" stroke="var(--stone)" stroke-width={2} />
      {SETUP_BUTTONS.map((button) => {
        const [x, y, width, height, radius] = SHAPES[button]
        const colour = button === asked ? 'accent' : done.includes(button) ? 'muted' : 'line'
        return (
          <g key={button}>
            <rect x={x} y={y} width={width} height={height} rx={radius} fill={`var(--${colour})`} />
            {button === asked && (
              <rect
                x={x - 3}
                y={y - 3}
                width={width + 6}
                height={height + 6}
                rx={radius + 3}
                fill="none"
                stroke="var(--text)"
                stroke-width={1.5}
              />
            )}
          </g>
        )
      })}
    </svg>
  )
}
