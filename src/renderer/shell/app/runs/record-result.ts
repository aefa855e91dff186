import { HANDICAP, lead } from '#engine/ranking'
import type { Outcome, Values } from '#engine/rules/rules'
import type { Run } from '#engine/session/run'
import { BOTH_PLAYERS } from '#shared/stored/players'
import type { Result } from '#shared/stored/results'
import type { App } from '../create-app'
import type { Ending, GameScreenState } from '../navigation/screen-state'
import { handicapsOf, modeIn, tableOf, twoPlayerModeOf, type ModeRef } from './modes'

type Parts = Pick<App, 'profile' | 'progress'>
type Played = Omit<GameScreenState, 'name' | 'liveRun' | 'ending'>

/** A value that could not be stored must not cost the whole result. */
const storable = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => Number.isFinite(value)))

function twoPlayerFields(modeRef: ModeRef, run: Run): Pick<Result, 'players' | 'winner' | 'assists'> {
  const { players, options = {} } = run.header
  if (!players) return {}
  const isHandicapped = BOTH_PLAYERS.some((player) => handicapsOf(modeRef, options, player).length > 0)
  return {
    players: [
      { ...players[0], values: storable(run.valuesOf(1)) },
      { ...players[1], values: storable(run.valuesOf(2)) },
    ],
    winner: twoPlayerModeOf(modeRef).cooperative ? undefined : run.winner,
    assists: [...run.assists, ...(isHandicapped ? [HANDICAP] : [])],
  }
}

/**
 * Stores a result and its replay with the active profile and with each player's. A puzzle can be won, undone and won
 * again. That is a new result only if it ranks differently from `earlier`.
 */
export function recordResult(app: Parts, played: Played, outcome: Outcome, earlier: Ending | undefined): Ending {
  const { run, replays, playerProfiles } = played
  const { header } = run
  const profiles = new Set([app.profile, ...playerProfiles.filter((profile) => profile !== undefined)])
  const { game, mode, rules, board, options } = tableOf(played, header)
  const result: Result = {
    // Two devices may each finish a copy of one run, with as many inputs.
    id: `${header.id}-${run.log.length}${run.checksum()}`,
    game,
    mode,
    rules,
    board,
    options,
    set: header.given ? 'given' : header.level?.set,
    level: header.level?.number,
    day: header.day,
    twist: header.day === undefined ? undefined : header.twist,
    outcome,
    values: storable(run.values),
    assists: [...run.assists],
    ...twoPlayerFields(played, run),
    endedAt: Date.now(),
    order: Math.max(...Array.from(profiles, ({ records }) => records.nextOrder)),
  }
  if (earlier && lead(result, earlier.result, modeIn(played, result).ranking) === 0) return earlier
  if (played.levels?.isTrial) return { result, previousBest: undefined }
  const previousBest = app.progress.bestFor(played, header)
  for (const { records } of profiles) records.add([result])
  replays.keep(result, run, profiles)
  return { result, previousBest }
}
