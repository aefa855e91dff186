import { formatDate, formatNumber, messages } from '#engine/locale'
import { TAKEOVER } from '#engine/ranking'
import { CODE_SLOT_PREFIX, RACE_SLOT } from '#engine/storage/run-keys'
import type { UnfinishedRun } from '../app/runs/progress'
import { assistName } from './assist-name'
import { editionName, modeName, runName, twistName } from './names'

type Header = NonNullable<UnfinishedRun['header']>

/** Returns what sets a run apart from its mode's usual one. */
function originOf({ slot, day, given, seedChosen, seed, level }: Header, mode: string): string | undefined {
  const { unfinished, challenges } = messages()
  if (slot === TAKEOVER) return assistName(TAKEOVER, mode)
  if (slot === RACE_SLOT) return unfinished.race
  if (slot?.startsWith(CODE_SLOT_PREFIX)) return challenges.code
  if (day) return unfinished.daily(formatDate(Date.parse(`${day}T12:00`)))
  if (given) return unfinished.fromFile
  return seedChosen && !level ? unfinished.seed(seed) : undefined
}

/** Says which run an unfinished one is, such as "Microban · Level 12". */
export function savedRunName(run: UnfinishedRun): string {
  const { header } = run
  if (!header) return modeName(run)
  const { level, copy, given, options, twist } = header
  const name = level
    ? [level.setTitle ?? editionName(run, header.rules), messages().level(formatNumber(level.number))]
    : [header.day && twist ? twistName(run.game, twist.id) : runName(run, header.rules, given ? {} : options)]
  // Home cuts a long name short, and the date of a daily says more than its mode.
  const parts = header.day ? [originOf(header, run.mode), ...name] : [...name, originOf(header, run.mode)]
  return [...parts, copy && messages().unfinished.copy].filter(Boolean).join(' · ')
}
