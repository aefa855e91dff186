import type { RunPoint } from '#engine/review/recording'
import { otherPlayer } from '#shared/stored/players'
import { BotSource } from '../../bot/bot-source'
import { decide } from '../../bot/search'
import { STRENGTHS, type Strength } from '../../bot/strengths'
import { boardFor, isPlaying, soloOf, type BlocksRun } from '../player'
import type { BlocksRecording } from '../turns'
import type { Opponent } from './driver'

const POLL_MS = 20

/** Over the few pieces of a better line, the opponent presses what they really pressed. */
export function recordedOpponent(run: BlocksRun, recording: BlocksRecording, from: RunPoint): Opponent | undefined {
  if (run.playerCount === 1) return undefined
  const { log, player } = recording
  let next = from.inputs
  return (until) => {
    for (; next < log.length && log[next]!.time <= until; next++)
      if (log[next]!.player !== player) run.apply(log[next]!)
  }
}

/** A person is stood in for by the strength whose pace is nearest to theirs. */
function strengthOf({ ended, player, time }: BlocksRecording): Strength {
  const strength = soloOf(ended.state)?.mode.opponentStrength
  if (strength) return STRENGTHS[strength - 1]!
  const pieceMs = time / Math.max(1, ended.valuesOf(otherPlayer(player)).pieces!)
  return STRENGTHS.toSorted((a, b) => Math.abs(a.pieceMs - pieceMs) - Math.abs(b.pieceMs - pieceMs))[0]!
}

/** Over a longer stretch the recorded keys would no longer fit the well, so the computer plays the other board. */
export function computerOpponent(
  run: BlocksRun,
  recording: BlocksRecording,
  onThink: (strength: Strength) => void,
): Opponent | undefined {
  if (run.playerCount === 1) return undefined
  const player = otherPlayer(recording.player)
  const strength = strengthOf(recording)
  const bot = new BotSource({
    board: () => (isPlaying(run.state, player) ? boardFor(run.state, player) : undefined),
    send: (time, action) => run.input(time, action, [], player),
    pieceMs: strength.pieceMs,
    think(visible, answer) {
      onThink(strength)
      answer(decide(visible, strength))
    },
  })
  return (until) => {
    while (!run.outcome && run.time < until) {
      run.advanceTo(Math.min(until, run.time + POLL_MS))
      bot.poll(run.time)
    }
  }
}
