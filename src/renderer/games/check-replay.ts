import { transfer } from 'comlink'
import { parseReplay, type ParsedReplay, type ReplayFault } from '#engine/runtime/parse-replay'
import { buffersOf } from '#shared/stored/input-columns'
import { rulesOfGame } from './rules-by-game'

/** Reads, plays and indexes a replay of any game. The log's buffers are transferred to the page, and not copied. */
export async function checkReplay(bytes: Uint8Array): Promise<ParsedReplay | ReplayFault> {
  const parsed = await parseReplay(bytes, rulesOfGame)
  return 'problem' in parsed ? parsed : transfer(parsed, buffersOf(parsed.replay.log))
}
