import { signal } from '@preact/signals'
import type { GameDialog, Host } from '#engine/host'
import type { Levels } from '#engine/mode'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import { fail, openGame } from './arcade'
import { dialog, openDialog } from './screen'
import { choose } from './options'
import type { ModeRef } from './progress'
import { levelsOf } from './runs'

/** What the `game` and `levels` dialogs show. */
export const gameDialog = signal<GameDialog | undefined>(undefined)
export const picking = signal<(ModeRef & { readonly set?: string; readonly levels: Levels }) | undefined>(undefined)

export async function pickLevel(ref: ModeRef & { readonly set?: string }): Promise<void> {
  try {
    const levels = await levelsOf(await gameOf(ref.game).load(), ref)
    picking.value = levels && { ...ref, levels }
    if (levels) openDialog('levels')
  } catch (error) {
    fail(ref.game, error)
  }
}

export const doorsOf = (game: GameId): Pick<Host, 'play' | 'pickLevel' | 'show'> => ({
  play({ once, ...request }) {
    if (request.options && !once) choose(`${game}.${request.mode}`, request.options)
    return openGame({ game, ...request })
  },
  pickLevel: (mode, set) => void pickLevel({ game, mode, set }),
  show(shown) {
    gameDialog.value = shown
    if (shown) openDialog('game')
    else dialog.value = undefined
  },
})
