import { effect } from '@preact/signals'
import { zoomControls } from '#engine/input/board-gesture'
import { Playback } from '#engine/playback'
import { stepsTaken } from '#engine/rules/puzzle'
import { Viewport } from '#engine/stage/viewport'
import type { Seat, View } from '#engine/view'
import { prepareNext } from '../generator/endless'
import { LEVELS } from '../levels'
import { keepSolution } from '../library/solutions'
import type { Event, Setup, State } from '../rules'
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

export function sokobanView(seat: Seat<State>): View<State, Event> {
  const { run, host } = seat
  const { board } = run.state
  const [viewport, marks, playback] = [new Viewport(() => board), newMarks(), new Playback(seat)]
  const [speech, zoom, more] = [narrator(seat), zoomControls(seat, viewport), tools(seat, playback)]

  const advisor = new Advisor(seat, marks.hint, playback)
  const { rows } = run.header.setup as Setup
  const own = LEVELS.find((level) => level.rows.join() === rows.join())
  if (own) advisor.know(own.solution)
  if (seat.live && run.header.options?.difficulty) prepareNext(run.header.options.difficulty)

  const rescue = new Rescue(seat, marks.lost, advisor)
  const stopWarning = effect(() => rescue.warn())

  return {
    scene: (context) => new SokobanScene(context, viewport, marks),
    gesture: (stroke) => sokobanGesture(seat, viewport, marks, stroke),
    wheel: zoom.wheel,
    paste: (text) => pasteMoves(seat, text),
    react(event) {
      playback.yieldToPlayer()
      marks.picked.value = undefined
      if (event.type === 'jumped' || ('steps' in event && event.steps.some(({ push }) => push))) {
        advisor.cancel()
        rescue.warn()
      }
      if (event.type === 'solved' && seat.live && run.assists.size === 0)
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
    offer: () => backToEditor(seat),
    overlay: () => <Banners seat={seat} playback={playback} advisor={advisor} rescue={rescue} />,
    close() {
      stopWarning()
      advisor.cancel()
      playback.stop()
    },
  }
}
