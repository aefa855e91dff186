import { signal } from '@preact/signals'
import { announce } from '#engine/announce'
import type { ControllerContext, GameController, Tool } from '#engine/controller'
import { boardGesture } from '#engine/input/board-gesture'
import { formatList, localised, messages } from '#engine/locale'
import { isDirection, type Direction } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import { reasonOf } from '#shared/errors'
import { Banner } from '#widgets/banner'
import { JourneyNote } from '../journey/result-note'
import { HINT_TAKEN, type GameEvent, type State } from '../rules'
import { rowsOf } from '../rules/maze'
import { move } from '../rules/moves'
import { isCaught, nodeAt } from '../rules/nodes'
import { directionsAlong, explore, solution } from '../rules/search'
import { TEXT } from '../text/play'
import type { MazeView } from '../view'
import { lostPositions } from './lost-positions'
import { Walker, walkingActions } from './walker'

const HINT_STEPS = 6

const TOOLS: readonly Tool[] = [
  { name: 'make', icon: 'edit' },
  { name: 'exportText', icon: 'export' },
  { name: 'exportPrint', icon: 'export' },
  { name: 'exportSolved', icon: 'export' },
  { name: 'zoomIn', icon: 'plus' },
  { name: 'zoomOut', icon: 'minus' },
]

/** Controls a run for one: it walks the fox, gives hints, and says when the maze can no longer be won. */
export function soloController(context: ControllerContext<State>, view: MazeView): GameController<GameEvent> {
  const { run, host, input } = context
  const walker = new Walker({ input, state: () => run.state, preferences: () => host.preferences() })
  const here = (): number => nodeAt(run.state.board, run.state.position)
  const isLost = lostPositions(run.state.board, run.header)
  function problemNow(): 'caught' | 'trapped' | undefined {
    if (isCaught(run.state.board, here())) return 'caught'
    return isLost(here()) ? 'trapped' : undefined
  }
  const problem = signal(problemNow())
  const isInLowerHalf = (): boolean => 2 * run.state.position.square > run.state.board.tiles.length

  /** Goes back to the last position that can still be won. */
  function undo(): void {
    while (problem.peek()) if (!input(performance.now(), 'undo')) return
  }

  function wayToWin(): Direction[] | undefined {
    const { board } = run.state
    const route = solution(board)
    const index = route.indexOf(here())
    // A fox that is on the shortest way needs no new search, which is slow in a large maze.
    return index === -1 ? explore(board, here()).directionsToWin() : directionsAlong(board, route.slice(index))
  }

  function hint(): void {
    const directions = wayToWin()?.slice(0, HINT_STEPS)
    if (!directions?.length || !input(performance.now(), HINT_TAKEN)) return
    run.noteAssist('hinted')
    const squares: number[] = []
    let node = here()
    for (const each of directionArgs(directions)) node = move(run.state.board, node, each, squares)
    view.showHint(squares)
    announce(formatList(directions.map((direction) => messages().spoken.ways[direction])))
  }

  const report = (error: unknown): void => host.notify('error', () => reasonOf(error))
  // The code for printing and for the maker is loaded only when it is first used.
  function exportPicture(name: string, isSolved: boolean): void {
    import('../print/printable')
      .then(({ printable }) => host.saveFile(name, printable(run.state.board, isSolved)))
      .catch(report)
  }
  function make(): void {
    import('../maker/maker').then(({ openMaker }) => openMaker(host, run.header.options)).catch(report)
  }

  const untimedActions = {
    hint,
    make,
    exportText: () => host.saveFile('maze.txt', `${rowsOf(run.state.board).join('\n')}\n`),
    exportPrint: () => exportPicture('maze.svg', false),
    exportSolved: () => exportPicture('maze-solved.svg', true),
  }
  return {
    sources: [walker],
    actions: { ...walkingActions(() => walker), ...(!run.state.timeAttack && untimedActions) },
    gesture: (stroke) =>
      boardGesture(
        view,
        stroke,
        (_now, action) => isDirection(action) && walker.step(action),
        (square) => walker.walkTo(square),
      ),
    react(event) {
      problem.value = problemNow()
      if (event.type === 'next-maze') walker.stop()
    },
    resultNote: () => <JourneyNote run={run} host={host} />,
    tools: () => (run.state.timeAttack ? [] : TOOLS),
    overlay: () =>
      problem.value && (
        // The banner keeps to the half of the maze that the fox is not in.
        <div class={isInLowerHalf() ? 'maze-banner banner-above' : 'maze-banner'}>
          <Banner action={{ label: messages().commands['game.undo'], button: host.buttonFor('undo'), run: undo }}>
            {localised(TEXT)[problem.value]}
          </Banner>
        </div>
      ),
  }
}
