import { isSamePair, type Players } from '#shared/stored/players'
import type { App } from '../create-app'
import type { ModeRef } from '../runs/modes'

export function reportTooSmall({ notices }: Pick<App, 'notices'>): void {
  notices.notify('error', 'two players', ({ players }) => players.tooSmall)
}

/** Pads are seated by who presses first, so their players may have an unfinished run on each other's sides. */
function pairToContinue({ seats, progress }: App, modeRef: ModeRef): Players {
  const seated = seats.players
  const swapped: Players = [seated[1], seated[0]]
  const hasRun = (players: Players): boolean => progress.latestInMode({ ...modeRef, players }) !== undefined
  const hasPad = (seats.of(1).pad ?? seats.of(2).pad) !== undefined
  return hasPad && !hasRun(seated) && hasRun(swapped) ? swapped : seated
}

/** Opens a mode for the two who have joined, or first lets them join. */
export async function openForTwo(app: App, { game, mode }: ModeRef): Promise<void> {
  const { seats, screens, system, navigator } = app
  if (system.isPhone.peek()) return reportTooSmall(app)
  if (!seats.haveBothJoined) return navigator.openDialog({ name: 'join', modeRef: { game, mode } })

  const [shown, players] = [screens.game.peek(), pairToContinue(app, { game, mode })]
  const isShown = shown?.game === game && shown.mode === mode && isSamePair(shown.players, players)
  if (!isShown || shown.run.outcome) return navigator.openRun({ game, mode, players })
  seats.adopt(players)
  navigator.closeAllDialogs()
}
