import { readCode, writeCode } from '#shared/challenge-code'
import type { RunHeader } from '#shared/stored/run'
import { openGame } from '../state/arcade'
import { tell } from '../state/notices'
import { modeOf, type Place } from '../state/progress'

export function codeOf(place: Place, { level, options = {}, seed, given, setup }: RunHeader): string {
  const foreign = given || level?.set !== undefined
  const values = Object.entries(modeOf(place).options ?? {}).map(([name, { initial }]) => options[name] ?? initial)
  // One of our own levels is the same whatever the seed.
  return writeCode({
    game: place.game,
    mode: place.mode,
    level: foreign ? 0 : (level?.number ?? 0),
    options: values,
    seed: level ? '' : seed,
    setup: foreign ? setup : undefined,
  })
}

export async function playCode(text: string): Promise<void> {
  const challenge = readCode(text)
  if (challenge === 'mistyped') return tell('error', 'file', ({ challenges }) => challenges.mistyped)
  const mode = challenge === 'newer' ? undefined : modeOf(challenge)
  const known = Object.entries(mode?.options ?? {})
  const fits =
    challenge !== 'newer' &&
    challenge.level <= (mode?.levelCount ?? 0) &&
    challenge.options.every((value, index) => known[index]?.[1].values.includes(value))
  if (challenge === 'newer' || !fits) return tell('error', 'file', ({ files }) => files.problems.newer)
  const options = Object.fromEntries(
    known.map(([name, { initial }], index) => [name, challenge.options[index] ?? initial]),
  )
  await openGame({ ...challenge, options, level: challenge.level || undefined, seed: challenge.seed || undefined })
}
