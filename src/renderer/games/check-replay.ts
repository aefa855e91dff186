import { transfer } from 'comlink'
import type { ReplayProbes } from '#engine/rules/probes'
import type { RulesFor } from '#engine/rules/rules'
import { parseReplay, type ParsedReplay, type ReplayFault } from '#engine/runtime/parse-replay'
import { buffersOf } from '#shared/stored/input-columns'

const RULES = import.meta.glob<RulesFor>('./*/rules/index.ts', { eager: true, import: 'rulesFor' })
const PROBES = import.meta.glob<ReplayProbes>('./*/rules/probes.ts', { eager: true, import: 'probes' })

/** Reads, plays and indexes a replay of any game. The log is handed over to the page, and not copied. */
export async function checkReplay(bytes: Uint8Array): Promise<ParsedReplay | ReplayFault> {
  const parsed = await parseReplay(bytes, (game) => ({
    rulesFor: RULES[`./${game}/rules/index.ts`]!,
    probes: PROBES[`./${game}/rules/probes.ts`],
  }))
  return 'problem' in parsed ? parsed : transfer(parsed, buffersOf(parsed.replay.log))
}
