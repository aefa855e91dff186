import { signal } from '@preact/signals'
import { viewportControls } from '#engine/input/board-gesture'
import type { Gesture, Stroke } from '#engine/input/stroke'
import { Viewport } from '#engine/stage/viewport'
import type { View, ViewContext } from '#engine/view'
import type { GameEvent, State } from '../rules'
import { isFinish } from '../rules/maze'
import { compareRoutes, type Comparison } from './compare-routes'
import { Minimap } from './minimap'
import { narrator } from './narrator'
import { RouteOverlay, RouteReport } from './route-report'
import { MazeScene, type SceneState } from './scene'
import { Scenery, type Framing } from './scenery'
import { TerrainTiles } from './terrain-tiles'
import { tipsFor } from './tips'
import { Visibility } from './visibility'
import './overlays.css'
import './route-report.css'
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
  const newSceneState = (): SceneState => ({
    viewport,
    ghost: () => context.ghost(),
    terrain: new TerrainTiles(run.state.board, run.state.timeAttack !== null),
    visibility: new Visibility(run.state.board, Object.keys(run.state.position.visited).map(Number)),
    hint: [],
  })
  let kept = newSceneState()
  const minimap = signal<{ readonly visibility: Visibility; readonly tile: number } | undefined>(undefined)
  const framing = signal<Framing | undefined>(undefined)
  const routesIfWon = (): Comparison | undefined =>
    !run.state.timeAttack && isFinish(run.state.board, run.state.position.square) ? compareRoutes(run.state) : undefined
  const routes = signal(routesIfWon())
  speech.actions.sayPosition()

  return {
    ...zoom,
    viewport,
    showHint: (squares) => void (kept.hint = squares),
    scene(sceneContext) {
      const scene = new MazeScene(sceneContext, kept)
      const tile = viewport.tile / sceneContext.pixelRatio
      minimap.value = viewport.overflows && !run.state.timeAttack ? { visibility: kept.visibility, tile } : undefined
      const isStill = !viewport.overflows && !run.state.timeAttack
      framing.value = {
        maze: run.state.board,
        tile: isStill ? tile : undefined,
        coversPlayfield: Boolean(run.state.timeAttack),
      }
      return scene
    },
    react(event) {
      // A new list makes the scene draw the hint anew.
      if (event.type === 'stepped' && kept.hint.length > 0)
        kept.hint = kept.hint.filter((square) => !event.steps.some(({ path }) => path.includes(square)))
      if (event.type === 'next-maze') {
        kept = newSceneState()
        context.rebuild()
      }
      routes.value = event.type === 'solved' ? routesIfWon() : undefined
      speech.react(event)
    },
    actions: { ...speech.actions, ...zoom.actions },
    note: () => tipsFor(run.state.board).join('\n'),
    scenery: () => <Scenery framing={framing} />,
    overlay() {
      if (minimap.value) return <Minimap context={context} {...minimap.value} />
      const tile = framing.value?.tile
      return routes.value && tile && <RouteOverlay maze={run.state.board} routes={routes.value} tile={tile} />
    },
    report: () => routes.value && <RouteReport maze={run.state.board} routes={routes.value} />,
  }
}
