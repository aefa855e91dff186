import type { Signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { localised } from '#engine/locale'
import type { ViewContext } from '#engine/view'
import type { Decision } from '../../bot/decision'
import { LiveFigures } from '../../figures/live-figures'
import { lessonIn, type State } from '../../rules/state'
import { COLUMNS } from '../../rules/well'
import { TEXT } from '../../text'
import { appearanceOf } from '../appearance'
import { CALLOUT, trayHeight, WELL, type Layout } from '../layout'
import { VIEW_TEXT } from '../text'
import { At } from './at'
import { Callout, PerfectBanner, RiseBanner, type ShownClear, type ShownRise } from './callouts'
import { overlayStyle, TrayLabels } from './parts'
import { useRunKey } from './use-run-key'

/** A hint's `caption` says what it leads to. */
type Hint = Decision & { readonly caption?: () => string }

export interface OverlaySignals {
  readonly frame: Signal<{ readonly layout: Layout; readonly pixelRatio: number } | undefined>
  readonly callout: Signal<ShownClear | undefined>
  readonly rise: Signal<ShownRise | undefined>
  readonly hint: Signal<Hint | undefined>
}

function Lesson({ path }: NonNullable<State['lesson']>): JSX.Element {
  const [{ lesson }, { actions }] = [localised(VIEW_TEXT), localised(TEXT)]
  const names: Readonly<Record<string, string>> = { ...actions, wallLeft: lesson.wallLeft, wallRight: lesson.wallRight }
  return (
    <div role="status">
      <b>{path.length > 0 ? lesson.title(path.length) : lesson.none}</b>
      <ol>
        {path.map((move, index) => (
          <li key={index}>{names[move]}</li>
        ))}
      </ol>
    </div>
  )
}

/** Names the last clear, and any new level or grade. A narrow playfield has room for the clear only over the well. */
function Callouts({ signals, isNarrow }: { signals: OverlaySignals; isNarrow: boolean }): JSX.Element {
  const [callout, rise] = [signals.callout.value, signals.rise.value]
  const place = isNarrow ? { at: { x: WELL.x, y: 6.8 }, width: COLUMNS } : { at: CALLOUT }
  return (
    <>
      {callout && <Callout key={callout.until} {...place} clear={callout.clear} />}
      {callout?.clear.perfect && <PerfectBanner key={-callout.until} well={WELL} />}
      {rise && <RiseBanner key={rise.of + rise.value} well={WELL} rise={rise} />}
    </>
  )
}

interface Props {
  readonly context: ViewContext<State>
  readonly signals: OverlaySignals
  readonly previews: number
  readonly children?: ComponentChildren
}

export function Overlay({ context, signals, previews, children }: Props): JSX.Element | null {
  const { state } = context.run
  useRunKey(context, () => `${state.stats.faults} ${lessonIn(state) !== null} ${state.queue.length === 0}`)
  // A still screen draws no frames, and must be asked for one when the settings change what it shows.
  useEffect(() => context.wake(), [context.preferences().skin, previews])
  const frame = signals.frame.value
  if (!frame) return null
  const { choices } = localised(TEXT)
  const { opponent, hold, next, isNarrow } = frame.layout
  const lesson = lessonIn(state)
  const hint = signals.hint.value
  const hidden = context.phase.value === 'paused'
  const strengths: Readonly<Record<number, string>> = choices.strength
  return (
    <div
      class={`blocks-overlay ${appearanceOf(state.ruleSet)} ${isNarrow ? 'narrow' : ''}`}
      style={{ ...overlayStyle(frame.layout, frame.pixelRatio), '--figures-row': next.y + trayHeight(previews) + 0.25 }}
    >
      <TrayLabels
        hold={state.ruleSet.aids.hold ? hold : undefined}
        next={next}
        previews={state.queue.length > 0 ? previews : 0}
      />
      {state.mode.opponentStrength && (
        <At class="tray-label" at={{ x: opponent.x, y: opponent.y - 1.2 }} width={COLUMNS * opponent.scale}>
          {strengths[state.mode.opponentStrength]}
        </At>
      )}
      {context.phase.value === 'playing' && <Callouts signals={signals} isNarrow={isNarrow} />}
      <LiveFigures context={context} />
      {children}
      {!hidden && (lesson || hint?.useHold || hint?.caption) && (
        <At class="lesson" at={{ x: WELL.x + 0.5, y: 9.5 }} width={COLUMNS - 1}>
          {lesson ? (
            <Lesson {...lesson} />
          ) : (
            <div role="status">
              {hint?.caption && <p>{hint.caption()}</p>}
              {hint?.useHold && <b>{localised(VIEW_TEXT).holdFirst}</b>}
            </div>
          )}
        </At>
      )}
    </div>
  )
}
