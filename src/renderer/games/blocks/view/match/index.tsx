import { computed, signal } from '@preact/signals'
import { announce } from '#engine/announce'
import { localised } from '#engine/locale'
import type { View, ViewContext } from '#engine/view'
import { BOTH_PLAYERS } from '#shared/stored/players'
import type { Handling } from '../../rules/handling'
import { contestantOf, type MatchEvent, type MatchState } from '../../rules/match-state'
import { hideExpired, shownClear } from '../overlay/callouts'
import { Scenery } from '../scenery'
import { shownHandling } from '../shown-handling'
import { layOutMatch } from './layout'
import { MatchOverlay, type MatchSignals } from './overlay'
import { roundName, roundResult } from './round-text'
import { MatchScene } from './scene'
import { MATCH_TEXT } from './text'

export function createMatchView(context: ViewContext<MatchState>): View<MatchState, MatchEvent> {
  const { run } = context
  const signals: MatchSignals = {
    frame: signal(undefined),
    callouts: [signal(undefined), signal(undefined)],
    changes: signal(0),
  }

  const preferences = BOTH_PLAYERS.map((player) => computed(() => context.preferences(player)))

  const handlingOf = (player: number): Handling => shownHandling(context, contestantOf(run.state, player).board, player)

  return {
    scene(sceneContext) {
      const layout = layOutMatch(sceneContext.size)
      signals.frame.value = { layout, pixelRatio: sceneContext.pixelRatio }
      return new MatchScene(sceneContext, layout, handlingOf, (player) => preferences[player - 1]!.value)
    },
    frame: () => hideExpired(signals.callouts, run.time),
    react(event) {
      if (event.type === 'board') {
        const shown = event.event.type === 'locked' && shownClear(event.event.clear, run.state.time)
        if (shown) signals.callouts[event.player - 1]!.value = shown
      } else if (!('player' in event)) {
        signals.changes.value++
      }
      if (event.type === 'round-ended') announce(roundResult(context))
      if (event.type === 'round-began') announce(roundName(run.state))
      if (event.type === 'overtime-began') announce(localised(MATCH_TEXT).overtime)
    },
    scenery: () => <Scenery context={context} />,
    overlay: () => <MatchOverlay context={context} signals={signals} handlingOf={handlingOf} />,
  }
}
