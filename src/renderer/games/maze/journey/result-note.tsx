import type { JSX } from 'preact'
import type { ControllerContext } from '#engine/controller'
import { formatNumber, localised } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { JOURNEY } from '../levels/journey'
import { TEXT } from '../text/play'
import { GemMark } from './gem-mark'
import { CLASSIC_RULES, gemAwardOf, JOURNEY_RULES, MODE } from './progress'

/** Tells the insight of a level that has been won, and how its gems went. A classic level points to the new journey. */
export function JourneyNote({ run, host }: Pick<ControllerContext, 'run' | 'host'>): JSX.Element | null {
  const { header, values, assists } = run
  const text = localised(TEXT).journey
  if (header.mode !== MODE) return null
  if (header.rules === CLASSIC_RULES)
    return (
      <button class="button new-journey" onClick={() => host.pickLevel(MODE, undefined, JOURNEY_RULES)}>
        <Icon name="flag" />
        {text.newJourney}
      </button>
    )
  const level = JOURNEY.find(({ id }) => id === header.level?.id)
  const award = gemAwardOf({ values, assists: [...assists] })
  return (
    <div class="journey-note">
      {level && <p>{localised(level.insight)}</p>}
      {values.gemPar !== undefined && (
        <p class="gem-line">
          <GemMark award={award} />
          {award === 2 ? text.gems[award - 1] : text.gemPar(formatNumber(values.gemPar))}
        </p>
      )}
    </div>
  )
}
