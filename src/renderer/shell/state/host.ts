import type { Host } from '#engine/host'
import { actionOf } from '#engine/input/actions'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import { listener } from '../input/press'
import { actionsOf } from './bindings'
import { choose, chosen } from './options'

export function hostOf(game: GameId): Host {
  return {
    preferences: () => chosen(game, gameOf(game).preferences),
    prefer: (changes) => choose(game, changes),
    borrowButtons(controls, onPause) {
      listener.value = {
        press({ button, time, repeat }) {
          const action = actionOf(actionsOf(game), button)
          if (action === 'pause') onPause()
          else if (action && !repeat) controls.press(time, button, action)
          return action !== undefined
        },
        release: ({ button, time }) => controls.release(time, button),
      }
      return () => (listener.value = undefined)
    },
  }
}
