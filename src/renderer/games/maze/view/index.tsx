import { signal } from '@preact/signals'
import { viewportControls } from '#engine/input/board-gesture'
import type { Gesture, Stroke } from '#engine/input/stroke'
import { Viewport } from '#engine/stage/viewport'
import type { View, ViewContext } from '#engine/view'
import type { GameEvent, State } from '../rules'
import { isFinish } from '../rules/maze'
import { compareRoutes, type Comparison } from './compare-routes'
import { MazeMap } from './minimap'
import { narrator } from './narrator'
import { RouteOverlay, RouteReport } from './route-report'
import { MazeScene, type SceneMemory } from './scene'
import { Scenery, type Framing } from './scenery'
import { tipsFor } from './tips'
import { Visibility } from './visibility'
import './maze.css'
import './scenery.css'

export interface MazeView extends View<State, GameEvent> {
  readonly viewport: Viewport
  gesture(stroke: Stroke): Gesture
  /** Marks these squares, each until it has been walked on. */
  showHint(squares: readonly number[]): void
}

export function soloView(context: ViewContext<State>): MazeView {
  const { run } = context
  const viewport = new Viewport(() => run.state.board)
  const [speech, zoom] = [narrator(() => run.state), viewportControls(context, viewport)]
  const newMemory = (): SceneMemory => ({
    viewport,
    ghost: () => context.ghost(),
    visibility: new Visibility(run.state.board, Object.keys(run.state.position.visited).map(Number)),
    hint: [],
  })
  let memory = newMemory()
  const mapped = signal<Visibility | undefined>(undefined)
  const framing = signal<Framing | undefined>(undefined)
  const routesIfWon = (): Comparison | undefined =>
    !run.state.timeAttack && isFinish(run.state.board, run.state.position.square) ? compareRoutes(run.state) : undefined
  const routes = signal(routesIfWon())
  speech.actions.sayPosition()

  return {
    ...zoom,
    viewport,
    showHint: (squares) => void (memory.hint = squares),
    scene(sceneContext) {
      const scene = new MazeScene(sceneContext, memory)
      mapped.value = viewport.overflows && !run.state.timeAttack ? memory.visibility : undefined
      const isStill = !viewport.overflows && !run.state.timeAttack
      framing.value = {
        maze: run.state.board,
        tile: isStill ? viewport.tile / sceneContext.pixelRatio : undefined,
        isUnbroken: Boolean(run.state.timeAttack),
      }
      return scene
    },
    react(event) {
      if (event.type === 'stepped')
        memory.hint = memory.hint.filter((square) => !event.steps.some(({ path }) => path.includes(square)))
      if (event.type === 'next-maze') {
        memory = newMemory()
        context.rebuild()
      }
      routes.value = event.type === 'solved' ? routesIfWon() : undefined
      speech.react(event)
    },
    actions: { ...speech.actions, ...zoom.actions },
    note: () => tipsFor(run.state.board).join('\n'),
    scenery: () => <Scenery framing={framing} />,
    overlay() {
      if (mapped.value) return <MazeMap context={context} visibility={mapped.value} />
      const tile = framing.value?.tile
      return routes.value && tile && <RouteOverlay maze={run.state.board} routes={routes.value} tile={tile} />
    },
    report: () => routes.value && <RouteReport maze={run.state.board} routes={routes.value} />,
  }
}
