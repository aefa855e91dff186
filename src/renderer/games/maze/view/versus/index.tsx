import { signal } from '@preact/signals'
import { localised } from '#engine/locale'
import type { Point } from '#engine/rules/grid'
import type { View, ViewContext } from '#engine/view'
import { BOTH_PLAYERS } from '#shared/stored/players'
import {
  LAST_SECONDS,
  leaderOf,
  mazesOf,
  runnerOf,
  secondsLeft,
  type VersusEvent,
  type VersusState,
} from '../../rules/versus'
import { TEXT } from '../../text/play'
import { Scenery } from '../scenery'
import { layOut, squareUnder, type VersusLayout } from './layout'
import { VersusOverlay } from './overlay'
import { VersusScene } from './scene'
import { versusSpeech, type VersusSpeech } from './speech'
import './versus.css'

export interface VersusView extends View<VersusState, VersusEvent>, Pick<VersusSpeech, 'readOuts'> {
  /** Returns the square of a player's maze that is under a point in CSS pixels, if there is one. */
  squareAt(point: Point, player: number): number | undefined
}

export function versusView(context: ViewContext<VersusState>): VersusView {
  const { run } = context
  const layout = signal<VersusLayout | undefined>(undefined)
  const speech = versusSpeech(context)
  const celebrations = BOTH_PLAYERS.map(() => signal(0))
  const lastSeconds = signal(secondsLeft(run.state) <= LAST_SECONDS ? secondsLeft(run.state) : 0)
  const framing = signal({ maze: runnerOf(run.state, 1).board, coversPlayfield: true })
  return {
    readOuts: speech.readOuts,
    react(event) {
      if (event.type === 'next-maze') celebrations[event.player - 1]!.value++
      if (event.type === 'last-seconds') lastSeconds.value = event.seconds
      if (event.type === 'time-up') lastSeconds.value = 0
      speech.react(event)
    },
    scene(sceneContext) {
      layout.value = layOut(sceneContext.size, sceneContext.pixelRatio)
      return new VersusScene(sceneContext, layout.value)
    },
    squareAt: (point, player) =>
      layout.value && squareUnder(point, layout.value, player, runnerOf(run.state, player).board),
    scenery: () => <Scenery framing={framing} />,
    overlay: () =>
      layout.value && (
        <VersusOverlay
          layout={layout.value}
          phase={context.phase}
          celebrations={celebrations}
          lastSeconds={lastSeconds}
        />
      ),
    report() {
      const winner = leaderOf(run.state)
      const isLevel = mazesOf(runnerOf(run.state, 1)) === mazesOf(runnerOf(run.state, 2))
      return winner && isLevel && <p>{localised(TEXT).versus.tieBroken(context.playerName(winner))}</p>
    },
  }
}
