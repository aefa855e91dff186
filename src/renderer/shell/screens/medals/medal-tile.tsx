import type { JSX } from 'preact'
import { formatDate, formatNumber, formatStopwatch, localised } from '#engine/locale'
import type { MedalSet } from '#engine/medals/medal'
import type { MedalStatus } from '../../app/medals'
import { howToEarn, looksUnlockedBy, medalName } from '../../widgets/medals/labels'
import { MedalPicture } from '../../widgets/medals/medal-picture'
import { TEXT } from '../../widgets/medals/text'

function Progress({ medal: { measure }, best }: MedalStatus): JSX.Element {
  const text = localised(TEXT)
  if (!measure || !best || !Number.isFinite(best)) return <small>{text.notYet}</small>
  const isTime = measure.kind === 'time'
  return (
    <small class="medal-progress">
      <i style={{ '--share': isTime ? measure.target / best : best / measure.target }} />
      {isTime ? text.best(formatStopwatch(best)) : `${formatNumber(best)} / ${formatNumber(measure.target)}`}
    </small>
  )
}

/** A tile takes the focus, so that keys and a pad can scroll through the list. */
export function MedalTile({ set, status }: { set: MedalSet; status: MedalStatus }): JSX.Element {
  const { id, medal, earnedAt, isNew } = status
  const text = localised(TEXT)
  return (
    <li class={earnedAt === undefined ? 'medal-tile' : 'medal-tile held'} tabIndex={0}>
      <MedalPicture set={set} id={id} />
      <div>
        <h3>
          {medalName(set, id)} {isNew && <mark>{text.isNew}</mark>}
        </h3>
        <p>
          {howToEarn(set, id)} {medal.allowsHelp && text.allowsHelp}
        </p>
        {earnedAt === undefined ? <Progress {...status} /> : <small>{text.earnedOn(formatDate(earnedAt))}</small>}
        {looksUnlockedBy(set, [id]).map((look) => (
          <small key={look} class="unlocks">
            {text.unlocks(look)}
          </small>
        ))}
      </div>
    </li>
  )
}
