import { effect } from '@preact/signals'
import { zoomControls } from '#engine/input/board-gesture'
import { Playback } from '#engine/input/playback'
import { stepsTaken } from '#engine/rules/puzzle'
import { Viewport } from '#engine/stage/viewport'
import type { ViewContext, View } from '#engine/view'
import { prepareNext } from '../generator/endless'
import { LEVELS } from '../levels'
import { keepSolution } from '../library/solutions'
import type { GameEvent, Setup, State } from '../rules'
import { boardId } from '../rules/board'
import { writeMoves } from '../rules/lurd'
import { Advisor } from './advisor'
import { Banners } from './banners'
import { sokobanGesture } from './gesture'
import { newMarks } from './marks'
import { narrator } from './narrator'
import { pasteMoves } from './paste'
import { Rescue } from './rescue'
import { SokobanScene } from './scene'
import { backToEditor, tools } from './tools'
import './sokoban.css'

export function sokobanView(context: ViewContext<State>): View<State, GameEvent> {
  const { run, host } = context
  const { board } = run.state
  const [viewport, marks, playback] = [new Viewport(() => board), newMarks(), new Playback(context)]
  const [speech, zoom, more] = [narrator(context), zoomControls(context, viewport), tools(context, playback)]

  const advisor = new Advisor(context, marks.hint, playback)
  const { rows } = run.header.setup as Setup
  const own = LEVELS.find((level) => level.rows.join() === rows.join())
  if (own) advisor.know(own.solution)
  if (context.live && run.header.options?.difficulty) prepareNext(run.header.options.difficulty)

  const rescue = new Rescue(context, marks.lost, advisor)
  const stopWarning = effect(() => rescue.warn())

  return {
    scene: (sceneContext) => new SokobanScene(sceneContext, viewport, marks),
    gesture: (stroke) => sokobanGesture(context, viewport, marks, stroke),
    wheel: zoom.wheel,
    paste: (text) => pasteMoves(context, text),
    react(event) {
      playback.yieldToPlayer()
      marks.picked.value = undefined
      if (event.type === 'jumped' || ('steps' in event && event.steps.some(({ push }) => push))) {
        advisor.cancel()
        rescue.warn()
      }
      if (event.type === 'solved' && context.live && run.assists.size === 0)
        void keepSolution(host, boardId(rows), writeMoves(stepsTaken(run.state.past)))
      if (!playback.running.peek()) speech.react(event)
    },
    actions: {
      ...speech.actions,
      ...zoom.actions,
      ...more.actions,
      rescue: () => rescue.goBack(),
      hint: () => advisor.hint(),
      solve: () => advisor.solve(),
    },
    tools: more.list,
    offer: () => backToEditor(context),
    overlay: () => <Banners context={context} playback={playback} advisor={advisor} rescue={rescue} />,
    close() {
      stopWarning()
      advisor.cancel()
      playback.stop()
    },
  }
}
