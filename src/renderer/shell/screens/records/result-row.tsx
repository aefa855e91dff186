import type { JSX } from 'preact'
import { formatDate, messages } from '#engine/locale'
import { BOTH_PLAYERS } from '#shared/stored/players'
import type { Result } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import type { ProfileInfo } from '../../app/profiles'
import { raceResult } from '../../app/replays/race'
import { watchResult } from '../../app/replays/watch'
import { openReview } from '../../app/review/open-review'
import { Avatar } from '../../widgets/avatar'
import type { ShownResults } from './household'
import { recordsText } from './text'

interface Props {
  readonly result: Result
  readonly shown: ShownResults
  /** A row with no place follows on from the one above it. */
  readonly place?: number
  /** The text is what the row says of the result, and `value` is what its buttons call it. */
  readonly text: string
  readonly value: string
  readonly detail?: string
  readonly namesOwner?: boolean
  readonly canRace?: boolean
}

function Owner({ profile, name }: { profile: ProfileInfo | undefined; name: string }): JSX.Element {
  return (
    <span class="owner">
      <Avatar profile={profile} />
      <bdi>{name}</bdi>
    </span>
  )
}

/** Shows one result of a list. A run for two always names its players. */
export function ResultRow({ result, shown, place, text, value, detail, namesOwner, canRace }: Props): JSX.Element {
  const app = useApp()
  const { profiles, seats } = app
  const [{ players }, { info }, replayOwner] = [result, shown.ownerOf(result), shown.replayOwnerOf(result)]
  const owners = players
    ? BOTH_PLAYERS.map((player) => ({
        profile: seats.profileOf(players[player - 1]),
        name: seats.nameOf(players, player),
      }))
    : namesOwner
      ? [{ profile: info, name: profiles.nameOf(info) }]
      : []
  const spoken = namesOwner && !players ? `${value} (${profiles.nameOf(info)})` : value
  const button = (icon: 'flag' | 'play' | 'review', label: string, run: () => Promise<void>): JSX.Element => (
    <button class="button icon" aria-label={label} title={label} disabled={!replayOwner} onClick={() => void run()}>
      <Icon name={icon} />
    </button>
  )
  return (
    <li style={place ? { counterSet: `place ${place}` } : undefined}>
      <div>
        <b>{text}</b>
        {owners.map((owner, index) => (
          <Owner key={index} {...owner} />
        ))}
        <span class="when">
          {detail && <span class="detail">{detail}</span>}
          <span>{formatDate(result.endedAt)}</span>
        </span>
      </div>
      {canRace && button('flag', recordsText().race(spoken), () => raceResult(app, result, replayOwner))}
      {button('review', recordsText().review(spoken), () => openReview(app, { result, owner: replayOwner }))}
      {button('play', recordsText().watch(spoken), () => watchResult(app, result, replayOwner))}
    </li>
  )
}

export function NoResults(): JSX.Element {
  return (
    <p class="records empty">
      <Icon name="trophy" />
      {messages().home.unplayed}
    </p>
  )
}
