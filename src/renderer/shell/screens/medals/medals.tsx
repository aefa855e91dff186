import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { formatNumber, localised, messages } from '#engine/locale'
import { GAME_IDS, GAMES } from '#shared/games'
import { Tabs } from '#widgets/tabs'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { markShown } from '../../app/medals'
import { Dialog } from '../../widgets/dialog'
import { LookPicker } from '../../widgets/medals/look-picker'
import { TEXT } from '../../widgets/medals/text'
import { useMedals, type GameMedals } from '../../widgets/medals/use-medals'
import { MedalTile } from './medal-tile'
import './medals-screen.css'

function Page(props: GameMedals): JSX.Element {
  const { game, set, medals } = props
  const app = useApp()
  useLayoutEffect(() => markShown(app, game, medals), [medals])
  const text = localised(TEXT)
  const earned = medals.filter(({ earnedAt }) => earnedAt !== undefined)
  return (
    <>
      <LookPicker {...props} />
      <h3 class="medal-count">{text.earned(formatNumber(earned.length), formatNumber(medals.length))}</h3>
      <ul class="medal-list">
        {medals.map((status) => (
          <MedalTile key={`${game} ${status.id}`} set={set} status={status} />
        ))}
      </ul>
      <p class="medal-rules">{text.rules}</p>
    </>
  )
}

export function Medals(): JSX.Element {
  const { screens } = useApp()
  const [game, setGame] = useState(screens.lastGame.value ?? GAME_IDS[0]!)
  const loaded = useMedals(game)
  return (
    <Dialog class="medals" title={messages().commands['app.medals']}>
      <div class="stack" style={{ '--accent': `var(--${gameOf(game).accent})` }}>
        <Tabs ids={GAME_IDS} chosen={game} label={(id) => localised(GAMES[id].title)} choose={setGame} />
        {loaded && <Page {...loaded} />}
      </div>
    </Dialog>
  )
}
