import type { JSX } from 'preact'
import { toUrl } from '#engine/art/svg'
import type { Track } from '#engine/audio/album'
import { secondsOf } from '#engine/audio/music/length'
import { formatClock, formatNumber, localised } from '#engine/locale'
import { theme } from '#engine/theme'
import type { GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../../games'
import type { Jukebox } from './jukebox'
import { TEXT } from './text'

export function TrackPicture({ track }: { track: Track }): JSX.Element {
  return <img class="track-picture" src={toUrl(track.picture(theme.value))} alt="" />
}

function whereToHear(game: GameId, { mode, when }: Track['heardIn']): string {
  const text = localised(TEXT)
  const name = localised(gameOf(game).text).modes[mode]!.name
  if (typeof when === 'number') return text.reachStage(name, formatNumber(when))
  if (when === 'boss') return text.meetBoss(name)
  return when === 'later' ? text.keepPlaying(name) : text.playMode(name)
}

interface Props {
  readonly game: GameId
  readonly track: Track
  readonly isHeard: boolean
  readonly isFirst: boolean
  readonly jukebox: Jukebox
  readonly choose: (track: Track) => void
}

/** A locked tile still takes the focus, so that a pad can scroll to it and a screen reader can read its hint. */
export function TrackTile({ game, track, isHeard, isFirst, jukebox, choose }: Props): JSX.Element {
  const isPlaying = jukebox.track === track && jukebox.isPlaying.value
  return (
    <button
      class="track"
      aria-disabled={!isHeard}
      aria-pressed={isHeard ? isPlaying : undefined}
      autofocus={isFirst}
      onClick={() => isHeard && choose(track)}
    >
      <TrackPicture track={track} />
      <span>
        <b>{isHeard ? localised(track.name) : localised(TEXT).locked}</b>
        <small>{isHeard ? formatClock(1000 * secondsOf(track.piece)) : whereToHear(game, track.heardIn)}</small>
      </span>
      {(!isHeard || isPlaying) && <Icon name={isHeard ? 'sound' : 'lock'} />}
    </button>
  )
}
