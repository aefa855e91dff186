import { signal, type ReadonlySignal } from '@preact/signals'
import { ZOOM_ACTIONS } from '#engine/input/actions'
import type { View, ViewContext } from '#engine/view'
import { Picture } from '#widgets/picture'
import type { GameEvent, State } from '../rules'
import { soloView } from '../view'
import { middleOf } from './follow-finger'
import { friendIn } from './mazes'
import { OverMaze } from './over-maze'
import { pictureOf } from './pictures'
import './first-steps.css'

export interface FirstStepsView extends View<State, GameEvent> {
  /** This is a square's side in CSS pixels, or 0 until there is a scene. */
  readonly tile: ReadonlySignal<number>
}

/** This is the usual view with a friend at the finish. It cannot zoom or pan, so a child cannot lose sight of the maze. */
export function firstStepsView(context: ViewContext<State>): FirstStepsView {
  const usual = soloView(context)
  const { board } = context.run.state
  const friend = friendIn(context.run.header)
  const tile = signal(0)
  const { x, y } = middleOf(board, board.finish)
  return {
    tile,
    scene(sceneContext) {
      const scene = usual.scene(sceneContext)
      tile.value = usual.viewport.tile / sceneContext.pixelRatio
      return scene
    },
    react: (event) => usual.react?.(event),
    scenery: () => usual.scenery?.(),
    close: () => usual.close?.(),
    actions: Object.fromEntries(Object.entries(usual.actions ?? {}).filter(([name]) => !(name in ZOOM_ACTIONS))),
    overlay: () =>
      friend && (
        <OverMaze maze={board} tile={tile.value}>
          <div
            key={context.run.header.id}
            class={context.phase.value === 'won' ? 'waiting-friend met' : 'waiting-friend'}
            style={{ left: `${x}em`, top: `${y}em` }}
          >
            <Picture class="sticker" draw={() => pictureOf(friend)} />
          </div>
        </OverMaze>
      ),
  }
}
