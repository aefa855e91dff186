import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { toUrl } from '#engine/art/svg'
import type { Host } from '#engine/host'
import { Controls } from '#engine/input/controls'
import { localised } from '#engine/locale'
import type { Point } from '#engine/rules/grid'
import { FrameLoop } from '#engine/runtime/frame-loop'
import { Run } from '#engine/session/run'
import { Session } from '#engine/session/session'
import { theme } from '#engine/theme'
import { ACTIONS } from '../actions'
import { pieceCell } from '../art/skins'
import { LateDropGuard } from '../controller/late-drop-guard'
import { rules } from '../rules'
import { handlingChange } from '../rules/handling'
import { cellsOf, shapeOf, type PieceType } from '../rules/pieces'
import type { GameEvent, State } from '../rules/state'
import { COLUMNS, EMPTY, landed } from '../rules/well'
import { skinOf } from '../view/appearance'
import { DRAWN_ROWS, FIRST_DRAWN_ROW } from '../view/layout'
import { joinsAmong, joinsAt, tileName, type SkinName } from '../view/tiles'
import { PREFERENCES_TEXT } from './text'

function newSession(): Session<State, GameEvent> {
  const header = { id: '', game: 'blocks', mode: 'zen', rules: 1, seed: 'trial', seedChosen: true }
  return new Session(new Run(rules, { ...header, setup: { mode: 'zen', speed: 1, minutes: 0 } }), 0)
}

function Well({ state, skin }: { state: Readonly<State>; skin: SkinName }): JSX.Element {
  const urls = useMemo(() => new Map<string, string>(), [theme.value])
  const cell = (type: PieceType, { x, y }: Point, joins: number, opacity = 1): JSX.Element => {
    const name = tileName(skin, type, joins)
    if (!urls.has(name)) urls.set(name, toUrl(pieceCell(skin, type, joins, theme.value)))
    return <image href={urls.get(name)} x={x} y={y} width={1} height={1} opacity={opacity} />
  }
  const whole = (type: PieceType, cells: readonly Point[], opacity?: number): JSX.Element[] =>
    cells.map((at) => cell(type, at, joinsAmong(cells, at), opacity))
  const { well, piece, handling, queue } = state
  const stack = well.flatMap((row, y) =>
    row.split('').flatMap((letter, x) => {
      if (letter === EMPTY) return []
      const joins = joinsAt({ x, y }, (column, line) => well[line]?.[column] === letter)
      return cell(letter as PieceType, { x, y }, joins)
    }),
  )
  const grid = Array.from(
    { length: DRAWN_ROWS },
    (_, line) => `M0 ${FIRST_DRAWN_ROW + line}h${COLUMNS}M${Math.min(line, COLUMNS)} 0v99`,
  )
  return (
    <svg class="art-colours" viewBox={`0 ${FIRST_DRAWN_ROW} ${COLUMNS + 2.8} ${DRAWN_ROWS}`} aria-hidden="true">
      <rect width={COLUMNS} height={99} fill="var(--ink)" />
      {handling.grid === 1 && <path d={grid.join('')} stroke="var(--line)" stroke-width={0.04} />}
      {stack}
      {handling.ghost === 1 && whole(piece.type, cellsOf(landed(well, piece)), 0.25)}
      {whole(piece.type, cellsOf(piece))}
      {queue.slice(0, handling.previews).map((type, slot) => (
        <g key={slot} transform={`translate(${COLUMNS + 0.4} ${FIRST_DRAWN_ROW + 0.4 + 2 * slot}) scale(.6)`}>
          {whole(type, shapeOf(type, 0))}
        </g>
      ))}
    </svg>
  )
}

/**
 * Shows a well that runs the real rules, so that a change of handling can be tried at once. It is drawn in SVG because
 * the one Phaser stage may be in use behind it.
 */
export function TestWell({ host }: { host: Host }): JSX.Element {
  const [trying, setTrying] = useState(false)
  const [, redraw] = useState(0)
  const session = useMemo(newSession, [])
  const { run } = session
  const change = handlingChange(run.state.handling, host.preferences())
  if (change) run.input(run.time, 'handling', change)

  useLayoutEffect(() => {
    if (!trying) return undefined
    session.start(performance.now())
    const frames = new FrameLoop((now) => {
      session.frame(now)
      redraw(now)
      return true
    })
    const guard = new LateDropGuard(() => run.state)
    run.onEvent = (event) => guard.react(event)
    const controls = new Controls(ACTIONS, (now, action) => {
      session.frame(now)
      if (guard.allows(action) || !host.preferences().lateDropGuard) session.input(now, action)
    })
    const releaseButtons = host.captureButtons({
      press({ action, button, time, repeat }) {
        if (action === 'pause') setTrying(false)
        else if (action && !repeat) controls.press(time, button, action)
        return action !== undefined
      },
      release: ({ button, time }) => controls.release(time, button),
    })
    frames.wake()
    return () => {
      frames.stop()
      releaseButtons()
      run.releaseAll()
    }
  }, [trying])

  const text = localised(PREFERENCES_TEXT)
  return (
    <div class="test-well">
      {/* A component that follows a signal is skipped while its props are the same, so it gets a copy. */}
      <Well state={{ ...run.state }} skin={skinOf(host.preferences())} />
      <button
        class={trying ? 'button primary' : 'button'}
        aria-pressed={trying}
        onClick={() => setTrying(!trying)}
        onBlur={() => setTrying(false)}
      >
        {trying ? text.trying : text.try}
      </button>
    </div>
  )
}
