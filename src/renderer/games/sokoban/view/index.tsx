import { effect, signal, type Signal } from '@preact/signals'
import { viewportControls } from '#engine/input/board-gesture'
import type { Gesture, Stroke } from '#engine/input/stroke'
import { Viewport } from '#engine/stage/viewport'
import { theme } from '#engine/theme'
import type { View, ViewContext } from '#engine/view'
import { placeOf } from '../art/places'
import { movesBoxes, type GameEvent, type State } from '../rules'
import { liveSquares, lostBoxes } from '../rules/deadlock'
import { aidsFor } from './aids'
import { newMarkers, type Markers } from './markers'
import { narrator } from './narrator'
import { isSideways, type Orientation } from './orientation'
import { SokobanScene } from './scene'
import { Scenery, type Framing } from './scenery'
import { ShownBoard } from './shown-board'

export interface SokobanView extends View<State, GameEvent> {
  readonly viewport: Viewport
  readonly markers: Markers
  readonly shown: ShownBoard
  /** While this is set, moves are not read out, since they come too quickly to hear. */
  readonly silent: Signal<boolean>
  gesture(stroke: Stroke): Gesture
}

export function createView(context: ViewContext<State>): SokobanView {
  const { run } = context
  const { board } = run.state
  const shown = new ShownBoard(run)
  const viewport = new Viewport(() => shown.seenBoard)
  const markers = newMarkers()
  const silent = signal(false)
  const speech = narrator(shown)
  const zoom = viewportControls(context, viewport)
  const live = liveSquares(board)
  const place = placeOf(board)
  const framing = signal<Framing>()

  function updateMarkers(): void {
    const preferences = context.preferences()
    markers.aids.value = aidsFor(shown, preferences)
    const lost = preferences.warnings && shown.motion === 'push' ? lostBoxes(board, live, run.state.position) : []
    if (lost.join() !== markers.lost.peek().join()) markers.lost.value = lost
  }
  // Until there is a scene, there is nothing to bring up to date.
  let drawn: { orientation: Orientation; reverse: unknown } | undefined
  const stopFollowing = effect(() => {
    const [orientation, reverse] = [shown.orientation.value, shown.reverse.value]
    updateMarkers()
    if (drawn && (orientation !== drawn.orientation || reverse !== drawn.reverse)) {
      markers.picked.value = undefined
      context.rebuild()
    } else if (drawn) context.wake()
  })

  return {
    ...zoom,
    viewport,
    markers,
    shown,
    silent,
    isSideways: () => isSideways(shown.orientation.value),
    scene(sceneContext) {
      drawn = { orientation: shown.orientation.peek(), reverse: shown.reverse.peek() }
      const scene = new SokobanScene(sceneContext, viewport, markers, shown)
      const tile = viewport.overflows ? undefined : viewport.tile / sceneContext.pixelRatio
      framing.value = { board: shown.seenBoard, tile }
      return scene
    },
    scenery: () => (theme.value.highContrast ? undefined : <Scenery place={place} framing={framing} />),
    react(event) {
      markers.picked.value = undefined
      if (movesBoxes(event)) updateMarkers()
      if (!silent.peek()) speech.react(event)
    },
    actions: { ...speech.actions, ...zoom.actions },
    close: stopFollowing,
  }
}
