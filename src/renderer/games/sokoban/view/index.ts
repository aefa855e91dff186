import { effect, signal, type Signal } from '@preact/signals'
import { viewportControls } from '#engine/input/board-gesture'
import type { Gesture, Stroke } from '#engine/input/stroke'
import { Viewport } from '#engine/stage/viewport'
import type { View, ViewContext } from '#engine/view'
import { movesBoxes, type GameEvent, type State } from '../rules'
import { liveSquares, lostBoxes } from '../rules/deadlock'
import { newMarks, type Marks } from './marks'
import { narrator } from './narrator'
import { SokobanScene } from './scene'
import './sokoban.css'

export interface SokobanView extends View<State, GameEvent> {
  readonly viewport: Viewport
  readonly marks: Marks
  /** While this is set, moves are not read out, since they come too quickly to hear. */
  readonly silent: Signal<boolean>
  gesture(stroke: Stroke): Gesture
}

export function createView(context: ViewContext<State>): SokobanView {
  const { run } = context
  const { board } = run.state
  const [viewport, marks, silent] = [new Viewport(() => board), newMarks(), signal(false)]
  const [speech, zoom] = [narrator(context), viewportControls(context, viewport)]
  const live = liveSquares(board)

  function markLostBoxes(): void {
    const lost = context.preferences().warnings ? lostBoxes(board, live, run.state.position) : []
    if (lost.join() !== marks.lost.peek().join()) marks.lost.value = lost
  }
  const stopFollowingPreferences = effect(markLostBoxes)

  return {
    ...zoom,
    viewport,
    marks,
    silent,
    scene: (sceneContext) => new SokobanScene(sceneContext, viewport, marks),
    react(event) {
      marks.picked.value = undefined
      if (movesBoxes(event)) markLostBoxes()
      if (!silent.peek()) speech.react(event)
    },
    actions: { ...speech.actions, ...zoom.actions },
    close: stopFollowingPreferences,
  }
}
