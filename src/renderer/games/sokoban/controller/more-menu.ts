import type { ControllerContext, GameController, NextStep, Tool } from '#engine/controller'
import type { Playback } from '#engine/input/playback'
import { localised } from '#engine/locale'
import { stepsTaken } from '#engine/rules/puzzle'
import { openEditor } from '../editor/editor'
import type { Level } from '../files/collection'
import { writeLevel } from '../files/write'
import { openNextUnsolved } from '../library/listing'
import { openLibrary, openSolutions } from '../library/open-dialogs'
import { collectionOf, DRAFT, levelOf } from '../library/sets'
import { bestSolution } from '../library/solutions'
import type { Measure } from '../optimiser/metrics'
import type { Setup, State } from '../rules'
import { boardId } from '../rules/board'
import { readMoves, writeMoves } from '../rules/lurd'
import { TEXT } from '../text/play'

const TOOLS: readonly Tool[] = [
  { name: 'tools', icon: 'bookmark' },
  { name: 'solve', icon: 'hint' },
  { name: 'solutions', icon: 'target' },
  { name: 'library', icon: 'library' },
  { name: 'nextUnsolved', icon: 'right' },
  { name: 'editor', icon: 'edit' },
  { name: 'editLevel', icon: 'edit' },
  { name: 'watchMoves', icon: 'play' },
  { name: 'watchPushes', icon: 'play' },
  { name: 'copyLevel', icon: 'copy' },
  { name: 'copyMoves', icon: 'copy' },
  { name: 'zoomIn', icon: 'plus' },
  { name: 'zoomOut', icon: 'minus' },
]

/** Returns the step back to the editor during a test play, and undefined in any other run. */
export const backToEditor = ({ run, host }: ControllerContext<State>): NextStep | undefined =>
  run.header.level?.set === DRAFT ? { label: localised(TEXT).editor.back, run: () => void openEditor(host) } : undefined

/** Builds the tools that the More dialog offers, and their actions. */
export function tools(
  context: ControllerContext<State>,
  playback: Playback,
): { list: () => Promise<Tool[]>; actions: GameController['actions']; thisLevel: () => Promise<Level> } {
  const { host, run } = context
  const { rows } = run.header.setup as Setup

  async function thisLevel(): Promise<Level> {
    const { level } = run.header
    const listed = level && (await collectionOf(host, level.set))?.levels[level.number - 1]
    return listed && boardId(listed.rows) === boardId(rows) ? listed : levelOf({ rows })
  }
  /** A solution that the player found unaided shows them nothing new, so watching it is not an assist. */
  async function watchBest(measure: Measure): Promise<void> {
    const moves = await bestSolution(host, boardId(rows), measure)
    if (!moves) return
    context.input(performance.now(), 'restart')
    playback.start(readMoves(moves))
  }

  async function list(): Promise<Tool[]> {
    const own = await bestSolution(host, boardId(rows), 'moves')
    const unavailable = [
      ...(own ? [] : ['watchMoves', 'watchPushes']),
      ...(run.header.level && run.header.level.set !== DRAFT ? [] : ['nextUnsolved']),
      ...(stepsTaken(run.state.past).length > 0 ? [] : ['copyMoves']),
    ]
    return TOOLS.filter(({ name }) => !unavailable.includes(name))
  }
  const actions = {
    library: () => openLibrary(host),
    editor: () => void openEditor(host),
    editLevel: () => void thisLevel().then((level) => openEditor(host, level)),
    solutions: () => void thisLevel().then((level) => openSolutions(host, level, () => run.noteAssist('watched'))),
    nextUnsolved: () => void openNextUnsolved(host, run.header.level?.set, run.header.level?.number),
    watchMoves: () => void watchBest('moves'),
    watchPushes: () => void watchBest('pushes'),
    copyLevel: () =>
      void thisLevel().then((level) => host.copy(writeLevel({ ...level, notes: '', solutions: [], snapshots: [] }))),
    copyMoves: () => host.copy(writeMoves(stepsTaken(run.state.past))),
  }
  return { list, actions, thisLevel }
}
