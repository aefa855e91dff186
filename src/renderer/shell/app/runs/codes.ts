import { hashText } from '#engine/rules/hash'
import { acceptsSetup } from '#engine/rules/setup'
import { CODE_SLOT_PREFIX } from '#engine/storage/run-keys'
import { readCode, writeCode } from '#shared/challenge-code'
import type { Refusal } from '#shared/messages/en'
import type { RunHeader } from '#shared/stored/run'
import type { App } from '../create-app'
import { modeOf, newestRules, type ModeRef } from './modes'
import type { RunRequest } from './runs'

export { looksLikeCode } from '#shared/challenge-code'

export function codeOf(modeRef: ModeRef, { rules, level, options = {}, seed, given, setup }: RunHeader): string {
  const foreign = given || level?.set !== undefined
  const offered = Object.entries(modeOf(modeRef, rules).options ?? {})
  const values = offered.map(([name, { initial, implied }]) => options[name] ?? implied ?? initial)
  // Added options that have their implied values are left off the end, so a release without them can read the code.
  const lastNeeded = offered.findLastIndex(([, { implied }], index) => values[index] !== implied)
  return writeCode({
    game: modeRef.game,
    mode: modeRef.mode,
    rules,
    level: foreign ? 0 : (level?.number ?? 0),
    options: values.slice(0, lastNeeded + 1),
    // A level is the same whatever the seed.
    seed: level ? '' : seed,
    setup: foreign ? setup : undefined,
  })
}

/**
 * Returns the run that a code asks for, or why it cannot be played. The code of today's daily opens the daily itself.
 */
export async function requestOfCode(
  text: string,
  { daily, loader }: Pick<App, 'daily' | 'loader'>,
): Promise<RunRequest | Refusal> {
  const newer: Refusal = ({ files }) => files.problems.newer
  const badSetup: Refusal = ({ challenges }) => challenges.badSetup
  const challenge = readCode(text)
  if (challenge === 'mistyped') return ({ challenges }) => challenges.mistyped
  if (challenge === 'newer') return newer
  if (challenge === 'bad-setup') return badSetup

  const { game, mode, rules, level, seed, setup } = challenge
  const { options: offered = {}, levelCount = 0 } = modeOf(challenge, rules)
  const known = Object.entries(offered)
  const hasUnknownOption = challenge.options.some((value, index) => !known[index]?.[1].values.includes(value))
  if (rules > newestRules(challenge) || level > levelCount || hasUnknownOption) return newer
  if (setup !== undefined) {
    const { rulesFor } = await loader.gameModule(game)
    if (!acceptsSetup(rulesFor(mode, rules)!, setup, seed)) return badSetup
  }

  const isNewest = rules === newestRules(challenge)
  const todays = daily.request(game, daily.today.peek())
  const slot = CODE_SLOT_PREFIX + hashText(writeCode(challenge))
  if (isNewest && seed === todays.seed && mode === todays.mode) return todays
  if (level > 0) return { game, mode, rules, level }
  const options = Object.fromEntries(
    known.map(([name, { initial, implied }], index) => [name, challenge.options[index] ?? implied ?? initial]),
  )
  return { game, mode, rules, options, seed: seed || undefined, setup, slot }
}
