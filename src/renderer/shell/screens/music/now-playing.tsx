import type { JSX } from 'preact'
import { secondsOf } from '#engine/audio/music/length'
import { secondsPerBar } from '#engine/audio/music/piece'
import { localised } from '#engine/locale'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import { CommandButton } from '../../widgets/command-button'
import type { Jukebox } from './jukebox'
import { TEXT } from './text'
import { TrackPicture } from './track-tile'

export function NowPlaying({ jukebox }: { jukebox: Jukebox }): JSX.Element {
  const { muted, musicVolume } = useApp().deviceSettings.values.value
  const text = localised(TEXT)
  const { track, arrangement, isPlaying } = jukebox
  return (
    <div class="now-playing">
      {track && <TrackPicture track={track} />}
      <div class="playing-name">
        <b>{track ? localised(track.name) : text.choose}</b>
        {track && (
          <progress
            aria-label={text.position}
            max={secondsOf(track.piece)}
            value={jukebox.bar * secondsPerBar(track.piece)}
          />
        )}
      </div>
      {track && (
        <IconButton
          icon={isPlaying.value ? 'pause' : 'play'}
          label={isPlaying.value ? text.pause : text.play}
          onClick={() => jukebox.toggle(track)}
        />
      )}
      <div class="segments" role="group" aria-label={text.arrangement}>
        {(['calm', 'full'] as const).map((each) => (
          <button
            key={each}
            class="button"
            aria-pressed={each === arrangement.value}
            onClick={() => (arrangement.value = each)}
          >
            {text[each]}
          </button>
        ))}
      </div>
      <CommandButton command="app.mute" variant="icon" />
      {(muted || musicVolume === 0) && <p role="status">{text.silent}</p>}
    </div>
  )
}
