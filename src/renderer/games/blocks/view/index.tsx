import { batch, computed, signal } from '@preact/signals'
import type { ComponentChildren } from 'preact'
import { formatNumber } from '#engine/locale'
import type { View, ViewContext } from '#engine/view'
import { rewardedClear } from '../clear-rank'
import { RunReport } from '../figures/report'
import { previewCount } from '../rules/board'
import { GRADE_NAMES } from '../rules/grades'
import type { Handling } from '../rules/handling'
import type { GameEvent, State } from '../rules/state'
import { layOut } from './layout'
import { Overlay, type OverlaySignals } from './overlay'
import { hideExpired, shownClear, shownRise } from './overlay/callouts'
import { BlocksScene } from './scene'
import { Scenery } from './scenery'
import { shownHandling } from './shown-handling'

export interface BlocksView extends View<State, GameEvent> {
  /** The placement that is set here is shown until the piece locks. */
  readonly hint: OverlaySignals['hint']
}

function updateOverlay({ hint, callout, rise }: OverlaySignals, event: GameEvent, state: Readonly<State>): void {
  switch (event.type) {
    case 'locked':
      hint.value = undefined
      callout.value = shownClear(rewardedClear(event.clear, state.ruleSet), state.time) ?? callout.peek()
      break
    case 'rewound':
      hint.value = undefined
      break
    case 'held': {
      // A hint stays only if it asked for this hold.
      const shown = hint.peek()
      hint.value = shown?.useHold ? { ...shown, useHold: false } : undefined
      break
    }
    case 'level-up':
      rise.value = shownRise('level', formatNumber(state.level), state.time)
      break
    case 'graded':
      rise.value = shownRise('grade', GRADE_NAMES[state.stats.grade]!, state.time)
      break
    default:
  }
}

/** `modeOverlay` is a mode's own text on the playfield, which it places in cells with `At`. */
export function createView(context: ViewContext<State>, modeOverlay?: () => ComponentChildren): BlocksView {
  const { run } = context
  const signals: OverlaySignals = {
    frame: signal(undefined),
    callout: signal(undefined),
    rise: signal(undefined),
    hint: signal(undefined),
  }

  const preferences = computed(() => context.preferences())

  const handling = (): Handling => shownHandling(context, run.state)

  return {
    hint: signals.hint,
    scene(sceneContext) {
      const layout = layOut(sceneContext.size, run.state.ruleSet.aids.hold)
      signals.frame.value = { layout, pixelRatio: sceneContext.pixelRatio }
      return new BlocksScene(sceneContext, layout, {
        hint: () => signals.hint.peek()?.target,
        handling,
        preferences: () => preferences.value,
      })
    },
    frame: () => hideExpired([signals.callout, signals.rise], run.time),
    react: (event) => batch(() => updateOverlay(signals, event, run.state)),
    scenery: () => <Scenery context={context} />,
    overlay: () => (
      <Overlay
        context={context}
        signals={signals}
        previews={previewCount({ ruleSet: run.state.ruleSet, handling: handling() })}
      >
        {modeOverlay?.()}
      </Overlay>
    ),
    report: () => <RunReport state={run.state} best={context.best} />,
  }
}
