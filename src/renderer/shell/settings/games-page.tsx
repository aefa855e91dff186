import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { GameModule } from '#engine/game'
import { localised } from '#engine/locale'
import { GAME_IDS, GAMES, type GameId } from '#shared/games'
import { Switch } from '#widgets/setting-rows'
import { Tabs } from '#widgets/tabs'
import { gameOf } from '../../games'
import { fail } from '../state/arcade'
import { lastGame } from '../state/screen'
import { hostOf } from '../state/host'

function Preferences({ game }: { game: GameId }): JSX.Element | null {
  const [gameModule, setGameModule] = useState<GameModule>()
  useEffect(
    () =>
      void gameOf(game)
        .load()
        .then(setGameModule, (error: unknown) => fail(game, error)),
    [],
  )
  const host = hostOf(game)
  if (!gameModule) return null
  if (gameModule.PreferencesPage) return <gameModule.PreferencesPage host={host} />
  const { labels } = localised(gameOf(game).text)
  return (
    <>
      {Object.entries(host.preferences()).map(([name, value]) => (
        <Switch
          key={name}
          label={labels[name] ?? name}
          value={value === 1}
          change={(on) => host.prefer({ [name]: Number(on) })}
        />
      ))}
    </>
  )
}

/** Each game's own settings. */
export function GamesPage(): JSX.Element {
  const games = GAME_IDS.filter((id) => Object.values(gameOf(id).preferences ?? {}).some(({ hidden }) => !hidden))
  const [game, setGame] = useState(games.find((id) => id === lastGame.value) ?? games[0]!)
  return (
    <>
      <Tabs minor ids={games} chosen={game} label={(id) => localised(GAMES[id].title)} choose={setGame} />
      <Preferences key={game} game={game} />
    </>
  )
}
