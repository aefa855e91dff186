import type { ControllerContext, GameController } from '#engine/controller'
import { Playback } from '#engine/input/playback'
import { stepsTaken } from '#engine/rules/puzzle'
import { prepareNext } from '../generator/endless'
import { LEVELS } from '../levels'
import { keepSolution } from '../library/solutions'
import { movesBoxes, type GameEvent, type Setup, type State } from '../rules'
import { boardId } from '../rules/board'
import { writeMoves } from '../rules/lurd'
import type { SokobanView } from '../view'
import { Banners } from './banners'
import { DeadlockRecovery } from './deadlock-recovery'
import { sokobanGesture } from './gesture'
import { Hints } from './hints'
import { pasteMoves } from './paste'
import { backToEditor, tools } from './tools'

export function createController(context: ControllerContext<State>, view: SokobanView): GameController<GameEvent> {
  const { run, host } = context
  const { rows } = run.header.setup as Setup
  const playback = new Playback(context.input)
  const stopSilencing = playback.running.subscribe((running) => (view.silent.value = running))
  const hints = new Hints(context, view.marks.hint, playback)
  const recovery = new DeadlockRecovery(context, view.marks.lost, hints)
  const more = tools(context, playback)

  const builtIn = LEVELS.find((level) => level.rows.join() === rows.join())
  if (builtIn) hints.setKnownSolution(builtIn.solution)
  if (run.header.options?.difficulty) prepareNext(run.header.options.difficulty)

  return {
    sources: [playback],
    actions: {
      ...more.actions,
      rescue: () => recovery.goBack(),
      hint: () => hints.hint(),
      solve: () => hints.solve(),
    },
    gesture: (stroke) => sokobanGesture(context, view, stroke),
    paste: (text) => pasteMoves(context, text),
    react(event) {
      playback.yieldToPlayer()
      if (movesBoxes(event)) hints.cancel()
      if (event.type === 'solved' && run.assists.size === 0)
        void keepSolution(host, boardId(rows), writeMoves(stepsTaken(run.state.past)))
    },
    tools: more.list,
    nextStep: () => backToEditor(context),
    overlay: () => <Banners context={context} playback={playback} hints={hints} recovery={recovery} />,
    close() {
      stopSilencing()
      hints.cancel()
    },
  }
}
