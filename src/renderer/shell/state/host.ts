import type { Host } from '#engine/host'
import { actionOf } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import { buttonName } from '../input/button-name'
import { device } from '../input/device'
import { listener } from '../input/press'
import { actionsOf } from './bindings'
import { dialogHistory } from './front'
import { notify } from './notices'
import { choose, chosen } from './options'
import { blobs } from './profile'
import { bestAt } from './progress'
import { copyText, saveFile } from './sharing'

/** The ways between screens. They lead to games, which need a host, and so are handed in at boot. */
type Doors = (game: GameId) => Pick<Host, 'play' | 'pickLevel' | 'show' | 'run'>
let doorsOf: Doors

export const setDoors = (doors: Doors): void => void (doorsOf = doors)

export function hostOf(game: GameId): Host {
  return {
    ...doorsOf(game),
    blobs,
    preferences: () => chosen(game, gameOf(game).preferences),
    prefer: (changes) => choose(game, changes),
    best: (mode, table) => bestAt({ game, mode }, table),
    notify: (kind, text) => notify(kind, `${game} ${kind}`, text),
    saveFile: (name, text) => void saveFile(name, text),
    copy: (text) => void copyText(text),
    buttonFor(action) {
      const button = actionsOf(game)[action]?.buttons.find((each) => isPadButton(each) === (device.value === 'pad'))
      return button && device.value !== 'touch' ? buttonName(button) : undefined
    },
    offerHistory(history) {
      dialogHistory.value = history
      return () => dialogHistory.peek() === history && (dialogHistory.value = undefined)
    },
    borrowButtons(borrower) {
      const own = (listener.value = {
        ...borrower,
        press: (press) => borrower.press({ ...press, action: actionOf(actionsOf(game), press.button) }),
      })
      return () => listener.peek() === own && (listener.value = undefined)
    },
  }
}
