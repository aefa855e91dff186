import { app, Menu } from 'electron'
import { GAME_IDS, GAMES, type GameId } from '#shared/games'
import type { Language } from '#shared/language'

/** Fills the Windows jump list and the macOS dock menu. Linux has the same entries in its desktop file. */
export function setSystemShortcuts(language: Language, play: (game: GameId) => void): void {
  const games = GAME_IDS.map((game) => ({ game, title: GAMES[game].title[language] }))
  app.dock?.setMenu(Menu.buildFromTemplate(games.map(({ game, title }) => ({ label: title, click: () => play(game) }))))
  if (process.platform !== 'win32' || !app.isPackaged) return
  const program = process.execPath
  app.setUserTasks(
    games.map(({ game, title }) => ({
      program,
      arguments: `--game=${game}`,
      title,
      description: title,
      iconPath: program,
      iconIndex: 0,
    })),
  )
}
