import type { JSX } from 'preact'
import type { Players } from '#shared/stored/players'
import { earliestFirst } from '#shared/stored/results'
import { useApp } from '../../app/context'
import type { OpenedProfile } from '../../app/profiles'
import { twoPlayerModeOf, type ModeRef } from '../../app/runs/modes'
import { allMatches, tallyOf } from '../../app/two-players/tally'
import { modeName } from '../../widgets/names'
import { statText, withAssists } from '../../widgets/stat'
import { Tally } from '../../widgets/tally'
import { NoResults, ResultRow } from './result-row'
import { recordsText } from './text'
import { useResults } from './use-results'

const RECENT_MATCHES = 30

/** Shows the latest matches of a mode in which two play against each other, and the tally of each pair of profiles. */
export function Matches({ modeRef, people }: { modeRef: ModeRef; people: readonly OpenedProfile[] }): JSX.Element {
  const { profiles } = useApp()
  const shown = useResults(people, modeRef)
  if (shown.results.length === 0) return <NoResults />

  const [stat] = twoPlayerModeOf(modeRef).playerSummary
  const pairs = people.flatMap(({ info, profile }, index) => {
    const [inAll, earlier] = [allMatches(profile.records), people.slice(0, index).map((person) => person.info.id)]
    return profiles.list.value
      .filter(({ id }) => !earlier.includes(id))
      .map(({ id }) => ({ key: info.id + id, inAll, pair: [{ profile: info.id }, { profile: id }] satisfies Players }))
      .filter(({ pair }) => tallyOf(inAll, pair)?.some((wins) => wins > 0))
  })
  return (
    <div class="records">
      <ol class="ranking">
        {shown.results
          .toSorted(earliestFirst)
          .slice(-RECENT_MATCHES)
          .reverse()
          .map((result) => {
            const score = result.players?.map(({ values }) => statText(stat!, values)).join(' – ') ?? ''
            return (
              <ResultRow
                key={result.id}
                result={result}
                shown={shown}
                text={withAssists(score, result)}
                value={score}
              />
            )
          })}
      </ol>
      <div>
        {pairs.flatMap(({ key, inAll, pair }) => [
          <Tally key={`mode ${key}`} label={modeName(modeRef)} results={shown.results} players={pair} />,
          <Tally key={`all ${key}`} label={recordsText().allGames} results={inAll} players={pair} />,
        ])}
      </div>
    </div>
  )
}
