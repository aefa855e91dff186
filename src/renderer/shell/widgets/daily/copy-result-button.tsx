import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import { markOf } from '../../app/daily/daily'
import { resultLine } from './words'

export function CopyResultButton({ game, result }: { game: GameId; result: Result }): JSX.Element {
  const { files } = useApp()
  const label = messages().challenges.copyResult
  return (
    <button
      class="button icon"
      aria-label={label}
      title={label}
      onClick={() => void files.copy(resultLine(game, result, markOf(result)))}
    >
      <Icon name="copy" />
    </button>
  )
}
