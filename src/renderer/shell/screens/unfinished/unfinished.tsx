import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { formatClock, formatList, localised, messages } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { GAMES } from '#shared/games'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { Picture } from '#widgets/picture'
import { RemoveButton } from '#widgets/remove-button'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import type { UnfinishedRun } from '../../app/runs/progress'
import { Dialog } from '../../widgets/dialog'
import { savedRunName } from '../../widgets/saved-run-name'

function Entry({ run }: { run: UnfinishedRun }): JSX.Element {
  const { profile, navigator, seats } = useApp()
  const { game, key } = run
  const { accent, cover } = gameOf(game)
  const who = run.players && formatList(BOTH_PLAYERS.map((player) => seats.nameOf(run.players, player)))
  const [title, name] = [localised(GAMES[game].title), [savedRunName(run), who].filter(Boolean).join(' · ')]
  const time = useLoaded(async () => (await profile.savedRuns.peek(key).catch(() => undefined))?.run?.time, [key])
  return (
    <div class="entry" style={{ '--accent': `var(--${accent})` }}>
      <button class="tile" onClick={() => void navigator.continueRun(game, key)}>
        <Picture class="thumbnail" draw={cover} />
        <b>{title}</b>
        <span>{name}</span>
        <span>{time !== undefined && messages().unfinished.played(formatClock(time))}</span>
      </button>
      <RemoveButton
        label={messages().unfinished.discard(`${title} · ${name}`)}
        remove={() => navigator.discardRun(key)}
      />
    </div>
  )
}

export function Unfinished(): JSX.Element {
  const runs = useApp().progress.unfinishedRuns()
  const list = useRef<HTMLDivElement>(null)
  // The button that discarded a run has gone with it, and the keys need somewhere to go on from.
  useLayoutEffect(() => list.current?.querySelector('button')?.focus(), [runs.length])
  return (
    <Dialog title={messages().commands['app.unfinished']}>
      <div class="stack" ref={list}>
        {runs.map((run) => (
          <Entry key={run.key} run={run} />
        ))}
      </div>
      {runs.length === 0 && <p role="status">{messages().unfinished.none}</p>}
    </Dialog>
  )
}
