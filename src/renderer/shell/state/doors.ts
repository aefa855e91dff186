import { signal } from '@preact/signals'
import type { GameDialog, Host } from '#engine/host'
import type { Levels } from '#engine/mode'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import { fail, openGame } from './arcade'
import { dialog, openDialog } from './screen'
import { choose } from './options'
import type { Place } from './progress'
import { levelsOf } from './runs'

/** What the `game` and `levels` dialogs show. */
export const gameDialog = signal<GameDialog | undefined>(undefined)
export const picking = signal<(Place & { readonly set?: string; readonly levels: Levels }) | undefined>(undefined)

export async function pickLevel(place: Place & { readonly set?: string }): Promise<void> {
  try {
    const levels = await levelsOf(await gameOf(place.game).load(), place)
    picking.value = levels && { ...place, levels }
    if (levels) openDialog('levels')
  } catch (error) {
    fail(place.game, error)
  }
}

export const doorsOf = (game: GameId): Pick<Host, 'play' | 'pickLevel' | 'show'> => ({
  play({ once, ...wish }) {
    if (wish.options && !once) choose(`${game}.${wish.mode}`, wish.options)
    return openGame({ game, ...wish })
  },
  pickLevel: (mode, set) => void pickLevel({ game, mode, set }),
  show(shown) {
    gameDialog.value = shown
    if (shown) openDialog('game')
    else dialog.value = undefined
  },
})
