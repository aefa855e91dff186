import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import { dayMarkOf } from '../../app/daily/daily'
import { resultLine } from './labels'

export function CopyResultButton({ game, result }: { game: GameId; result: Result }): JSX.Element {
  const { files } = useApp()
  const label = messages().challenges.copyResult
  return (
    <IconButton
      icon="copy"
      label={label}

      onClick={() => void files.copy(resultLine(game, result, dayMarkOf(result)))}
    />
  )
}
