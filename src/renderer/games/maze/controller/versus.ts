import type { ControllerContext, GameController } from '#engine/controller'
import { swipeToWalk } from '#engine/input/swipe'
import { isDirection } from '#engine/rules/grid'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { runnerOf, type VersusEvent, type VersusState } from '../rules/versus'
import type { VersusView } from '../view/versus'
import { Walker, walkingActions } from './walker'

export function versusController(
  context: ControllerContext<VersusState>,
  view: VersusView,
): GameController<VersusEvent> {
  const walkers = BOTH_PLAYERS.map(
    (player) =>
      new Walker({
        input: context.inputFor(player),
        state: () => runnerOf(context.run.state, player),
        preferences: () => context.preferences(player),
      }),
  )
  const walkerOf = (player: number): Walker => walkers[player - 1]!
  return {
    sources: walkers,
    actions: { ...walkingActions(walkerOf), ...view.readOuts },
    gesture: (stroke, player) => ({
      ...swipeToWalk((_now, action) => isDirection(action) && walkerOf(player).step(action), stroke),
      lift() {
        if (stroke.isStill && !stroke.secondary) walkerOf(player).walkTo(view.squareAt(stroke.at, player))
      },
    }),
    react(event) {
      if (event.type === 'next-maze') walkerOf(event.player).stop()
    },
  }
}
