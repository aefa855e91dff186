import { isGameId, modesOf, type GameId } from '#shared/games'
import type { Refusal } from '#shared/messages/en'
import { readReplay } from '#shared/stored/replay'
import { formatClock } from '../locale'
import type { RulesFor } from '../rules/rules'
import { DesyncError, ReplayTimeline } from './replay-timeline'

/** Reads a replay's file, and has `verify` play it through. Any fault comes back as words for the player. */
export async function parseReplay<Verified>(
  bytes: Uint8Array,
  loadRules: (game: GameId) => Promise<RulesFor>,
  verify: (timeline: ReplayTimeline, game: GameId) => Verified | Promise<Verified>,
): Promise<Verified | Refusal> {
  const newer: Refusal = ({ files }) => files.problems.newer
  const replay = readReplay(bytes)
  if (replay === 'newer') return newer
  if (typeof replay === 'string') return ({ replays }) => (replay === 'too-large' ? replays.tooLarge : replays.damaged)
  const { game, mode } = replay.header
  if (!isGameId(game) || !modesOf(game).includes(mode)) return newer
  const rules = (await loadRules(game))(mode, replay.header.rules)
  if (!rules) return replay.header.rules === 0 ? ({ replays }) => replays.damaged : newer
  try {
    return await verify(new ReplayTimeline(rules, replay), game)
  } catch (error) {
    return ({ replays }) => (error instanceof DesyncError ? replays.drift(formatClock(error.time)) : replays.damaged)
  }
}
