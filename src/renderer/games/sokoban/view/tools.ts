import { localised } from '#engine/locale'
import type { Playback } from '#engine/playback'
import { amountsOf, stepsTaken } from '#engine/rules/puzzle'
import type { Seat, Tool, View } from '#engine/view'
import { openEditor } from '../editor/editor'
import type { Level } from '../files/collection'
import { expandMoves } from '../files/run-length'
import { writeLevel } from '../files/write'
import { openLibrary } from '../library/library'
import { collectionOf, levelOf } from '../library/sets'
import { bestSolution, type Measure } from '../library/solutions'
import { sokoban, type Setup, type State } from '../rules'
import { boardId } from '../rules/board'
import { readMoves, rehearse, writeMoves } from '../rules/lurd'
import { TEXT } from '../text'

export const TOOLS: readonly Tool[] = [
  { name: 'solve', icon: 'hint' },
  { name: 'library', icon: 'library' },
  { name: 'editor', icon: 'edit' },
  { name: 'editLevel', icon: 'edit' },
  { name: 'watchMoves', icon: 'play' },
  { name: 'watchPushes', icon: 'play' },
  { name: 'watchStored', icon: 'play' },
  { name: 'copyLevel', icon: 'copy' },
  { name: 'copyMoves', icon: 'copy' },
  { name: 'zoomIn', icon: 'plus' },
  { name: 'zoomOut', icon: 'minus' },
]

/** What the More dialog offers, and what pasting moves does. */
export function tools(seat: Seat<State>, playback: Playback): Required<Pick<View, 'actions' | 'paste'>> {
  const { host, run } = seat
  const { rows } = run.header.setup as Setup
  const restart = (): boolean => seat.input(performance.now(), 'restart')

  async function thisLevel(): Promise<Level> {
    const { level } = run.header
    const listed = level && (await collectionOf(host, level.set))?.levels[level.number - 1]
    return listed && boardId(listed.rows) === boardId(rows) ? listed : levelOf({ rows })
  }
  function watch(moves: string | undefined): void {
    if (!moves) return host.tell('news', () => localised(TEXT).noSolution)
    restart()
    run.noteAssist('watched')
    playback.start(readMoves(moves))
  }
  const watchBest = (measure: Measure) => (): void => void bestSolution(host, boardId(rows), measure).then(watch)

  return {
    actions: {
      library: () => openLibrary(host),
      editor: () => void openEditor(host),
      editLevel: () => void thisLevel().then((level) => openEditor(host, level)),
      watchMoves: watchBest('moves'),
      watchPushes: watchBest('pushes'),
      watchStored: () => void thisLevel().then(({ solutions }) => watch(solutions[0])),
      copyLevel: () => void thisLevel().then((level) => host.copy(writeLevel({ ...level, notes: '', solutions: [] }))),
      copyMoves: () => host.copy(writeMoves(stepsTaken(run.state.past))),
    },
    /** From here, unless they get further from the start. */
    paste(text) {
      const moves = expandMoves(text.replace(/^\s*(best )?solution[^\n:]*[\n:]/i, ''))
      if (!moves) return false
      const { board, position } = run.state
      const [here, anew] = [rehearse(board, position, moves), rehearse(board, sokoban.start(board), moves)]
      const fromStart = !here.solves && (anew.solves || anew.steps.length > here.steps.length)
      const { steps, solves } = fromStart ? anew : here
      if (fromStart) restart()
      // As single moves, so that they can be gone through one by one.
      if (seat.input(performance.now(), 'queue', amountsOf(readMoves(moves))))
        seat.input(performance.now(), 'seek', [run.state.past.length + steps.length])
      if (!solves && steps.length < moves.length) host.tell('error', () => localised(TEXT).badMove(steps.length + 1))
      return true
    },
  }
}
