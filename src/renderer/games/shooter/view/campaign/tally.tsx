import type { JSX } from 'preact'
import { formatNumber, localised } from '#engine/locale'
import { Facts } from '#widgets/facts'
import { Picture } from '#widgets/picture'
import { PlayerMark } from '#widgets/player-mark'
import { medalPicture } from '../../art/medals'
import { isLastStage } from '../../campaign/acts'
import { nextLifeScore } from '../../campaign/lives'
import { MEDALS } from '../../campaign/roster'
import { hasMedals, medalsOf } from '../../campaign/score'
import { isCoop } from '../../campaign/setup'
import type { Pilot, PilotTally, State } from '../../campaign/state'
import { TEXT } from '../../text/play'

type Fact = readonly [name: string, value: string]

function factsOf({ grazes, longestChain, bonus }: PilotTally): Fact[] {
  const text = localised(TEXT).tally
  return [
    [text.grazes, formatNumber(grazes)],
    [text.longestChain, formatNumber(longestChain)],
    [text.bonus, `+${formatNumber(bonus)}`],
  ]
}

/** Shows each player's own part in the stage, side by side. */
function PlayerTable({ pilots }: { pilots: readonly Pilot[] }): JSX.Element {
  const { destroyed } = localised(TEXT).tally
  const columns = pilots.map(({ tally }): Fact[] => [[destroyed, formatNumber(tally.destroyed)], ...factsOf(tally)])
  const hasKills = pilots.some(({ tally }) => tally.destroyed > 0)
  return (
    <table class="tally-players">
      <thead>
        <tr>
          <td />
          {pilots.map(({ player }) => (
            <th key={player} scope="col">
              <PlayerMark player={player} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0]!.map(([name], row) => (
          <tr key={name} hidden={name === destroyed && !hasKills}>
            <th scope="row">{name}</th>
            {columns.map((facts, column) => (
              <td key={column}>{facts[row]![1]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** Shows how a stage went, and which of its medals it has earned. */
export function Tally({ state, showsMedals }: { state: Readonly<State>; showsMedals: boolean }): JSX.Element {
  const { tally, setup, pilots } = state
  const solo = isCoop(setup) ? undefined : pilots[0]
  const text = localised(TEXT)
  const earned = medalsOf(state)
  const nextLife = solo && nextLifeScore(state, solo)
  const shares = [
    [text.tally.destroyed, tally.destroyed, tally.enemies],
    [text.tally.rescued, tally.rescued, tally.survivors],
    [text.tally.attacks, tally.beaten, tally.attacks],
  ] as const
  return (
    <div class="sky-card stage-tally" role="status">
      <b>{text.tally.title}</b>
      {hasMedals(state) && showsMedals && (
        <ul class="tally-medals">
          {MEDALS.map((medal) => (
            <li key={medal} class={earned.includes(medal) ? 'earned' : ''} aria-hidden={!earned.includes(medal)}>
              <Picture class="tally-medal" draw={() => medalPicture(medal, earned.includes(medal))} />
              {text.medals[medal]}
            </li>
          ))}
        </ul>
      )}
      <Facts
        facts={[
          ...shares
            .filter(([, , total]) => total > 0)
            .map(([name, count, total]) => [name, `${formatNumber(count)} / ${formatNumber(total)}`] as const),
          ...(solo ? factsOf(solo.tally) : []),
        ]}
      />
      {!solo && <PlayerTable pilots={pilots} />}
      {nextLife && !isLastStage(state) && <small>{text.nextLife(formatNumber(nextLife))}</small>}
    </div>
  )
}
