import { signal } from '@preact/signals'
import type { ControllerContext, GameController } from '#engine/controller'
import type { Point } from '#engine/rules/grid'
import { Walker, walkingActions } from '../controller/walker'
import type { GameEvent, State } from '../rules'
import { nodeAt, squareOf } from '../rules/nodes'
import { explore } from '../rules/search'
import { middleOf } from './follow-finger'
import { drawingGesture } from './gesture'
import { Hand } from './hand'
import { friendIn } from './mazes'
import { OverMaze } from './over-maze'
import { Reward } from './reward'
import type { FirstStepsView } from './view'

/** The hand comes back once the fox has stood for this long. */
export const IDLE_MS = 20_000
/** The hand shows the whole of the first maze, and only the next few moves of any other. */
const MOVES_SHOWN = { first: Infinity, later: 3 }

export function firstStepsController(
  { run, phase, input }: ControllerContext<State>,
  view: FirstStepsView,
): GameController<GameEvent> {
  const { board } = run.state
  const friend = friendIn(run.header)
  const isFirst = run.header.level?.number === 1
  // Running to the next fork would walk most of these mazes at one press.
  const walker = new Walker({ input, state: () => run.state, preferences: () => ({}) })

  function wayAhead(): Point[] | undefined {
    const reached = explore(board, nodeAt(board, run.state.position))
    const end = reached.winningNode()
    if (end === undefined) return undefined
    const route = reached.routeTo(end).slice(0, 1 + MOVES_SHOWN[isFirst ? 'first' : 'later'])
    return route.map((node) => middleOf(board, squareOf(node)))
  }
  const traced = signal(isFirst ? wayAhead() : undefined)
  let timer: ReturnType<typeof setTimeout> | undefined
  function waitForIdle(): void {
    clearTimeout(timer)
    if (phase.peek() === 'playing') timer = setTimeout(() => (traced.value = wayAhead()), IDLE_MS)
  }

  return {
    sources: [walker],
    actions: walkingActions(() => walker),
    // A stray key must not move the fox back, or take a reward away.
    allows: (action) => action !== 'undo' && action !== 'redo',
    gesture: (stroke) => drawingGesture({ state: run.state, tile: view.tile.peek(), input }, stroke),
    enter: waitForIdle,
    react(event) {
      if (event.type === 'blocked') return
      traced.value = undefined
      waitForIdle()
    },
    overlay: () =>
      traced.value &&
      phase.value === 'playing' && (
        <OverMaze maze={board} tile={view.tile.value}>
          <Hand key={traced.value} way={traced.value} tile={view.tile.value} />
        </OverMaze>
      ),
    reward: () => friend && <Reward friend={friend} />,
    close: () => clearTimeout(timer),
  }
}
