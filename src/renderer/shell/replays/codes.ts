import { readCode, writeCode } from '#shared/challenge-code'
import { hashText } from '#engine/rules/random'
import type { Refusal } from '#shared/messages/en'
import type { RunHeader } from '#shared/stored/run'
import { openGame } from '../state/arcade'
import { challengeOf, playDaily, seedOf, today } from '../daily/days'
import { CODE } from '../state/slots'
import { modeOf, type ModeRef } from '../state/progress'

export function codeOf(ref: ModeRef, { level, options = {}, seed, given, setup }: RunHeader): string {
  const foreign = given || level?.set !== undefined
  const values = Object.entries(modeOf(ref).options ?? {}).map(([name, { initial }]) => options[name] ?? initial)
  // One of our own levels is the same whatever the seed.
  return writeCode({
    game: ref.game,
    mode: ref.mode,
    level: foreign ? 0 : (level?.number ?? 0),
    options: values,
    seed: level ? '' : seed,
    setup: foreign ? setup : undefined,
  })
}

/** Returns why it cannot be played, if so. */
export function playCode(text: string): Refusal | undefined {
  const newer: Refusal = ({ files }) => files.problems.newer
  const challenge = readCode(text)
  if (challenge === 'mistyped') return ({ challenges }) => challenges.mistyped
  if (challenge === 'newer') return newer
  const { game, level, seed, setup } = challenge
  const { options: offered = {}, levelCount = 0 } = modeOf(challenge)
  const known = Object.entries(offered)
  if (level > levelCount || challenge.options.some((value, index) => !known[index]?.[1].values.includes(value)))
    return newer
  const options = Object.fromEntries(
    known.map(([name, { initial }], index) => [name, challenge.options[index] ?? initial]),
  )
  const slot = CODE + hashText(writeCode(challenge))
  if (seed === seedOf(today.peek()) && challenge.mode === challengeOf(game, today.peek()).mode)
    void playDaily(game, today.peek())
  else if (level > 0) void openGame({ game, mode: challenge.mode, level })
  else void openGame({ game, mode: challenge.mode, options, seed: seed || undefined, setup, slot })
  return undefined
}
