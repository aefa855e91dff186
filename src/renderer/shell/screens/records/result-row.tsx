import type { JSX } from 'preact'
import { formatDate, messages } from '#engine/locale'
import { BOTH_PLAYERS } from '#shared/stored/players'
import type { Result } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import type { ProfileInfo } from '../../app/profiles'
import { raceResult } from '../../app/replays/race'
import { watchResult } from '../../app/replays/watch'
import { openReview } from '../../app/review/open-review'
import { Avatar } from '../../widgets/avatar'
import { recordsText } from './text'
import type { ListedResults } from './use-results'

interface Props {
  readonly result: Result
  readonly shown: ListedResults
  /** Only a ranked list numbers its rows. */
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
  const { players } = result
  const { info } = shown.ownerOf(result)
  const replayOwner = shown.replayOwnerOf(result)
  const spoken = namesOwner && !players ? `${value} (${profiles.nameOf(info)})` : value
  const button = (icon: 'flag' | 'play' | 'review', label: string, run: () => Promise<void>): JSX.Element => (
    <IconButton icon={icon} label={label} disabled={!replayOwner} onClick={() => void run()} />
  )
  return (
    <li data-place={place}>
      <div>
        <b>{text}</b>
        {players &&
          BOTH_PLAYERS.map((player) => (
            <Owner key={player} profile={seats.profileOf(players[player - 1])} name={seats.nameOf(players, player)} />
          ))}
        {!players && namesOwner && <Owner profile={info} name={profiles.nameOf(info)} />}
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
