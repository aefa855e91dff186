import * as v from 'valibot'
import type { Migration } from './document'
import { playerActionOfVersion1, type Input } from './input'
import { pack, unpack, type PackedFormat } from './packed'
import { HeaderSchema, type RunHeader } from './run'
import { Count, Finite, Name } from './scalars'

/** A replay is a run from its start. It holds no result: that is worked out by playing it. */
export interface Replay {
  readonly header: RunHeader
  readonly log: readonly Input[]
  readonly time: number
  /** The run took these checksums as it went, and the last at its end. */
  readonly checks: readonly number[]
}

export type ReplayProblem = 'damaged' | 'newer' | 'too-large'

const REPLAY_LIMITS = { bytes: 8 * 1024 * 1024, unpacked: 32e6, hours: 24 }

// Inputs are stored a column at a time, which packs several times smaller than a row at a time.
const Schema = v.object({
  format: v.literal('quarterless-replay'),
  header: HeaderSchema,
  time: Count,
  /** Each distinct action is listed once, with how many arguments it takes and its player. */
  kinds: v.array(v.tuple([Name, Count, Count])),
  actions: v.array(Count),
  gaps: v.array(Count),
  /** The arguments of all inputs stand in this one list. */
  amounts: v.array(Finite),
  checks: v.array(Count),
})

type Stored = v.InferOutput<typeof Schema>

const addPlayers: Migration = (fields) => ({
  ...fields,
  kinds: v.parse(v.array(v.tuple([Name, Count])), fields.kinds).map(([stored, argCount]) => {
    const { player, action } = playerActionOfVersion1(stored)
    return [action, argCount, player]
  }),
})

const FORMAT: PackedFormat<Stored> = { migrations: [addPlayers], schema: Schema }

export function writeReplay({ header, log, time, checks }: Replay): Uint8Array {
  const kinds: Stored['kinds'] = []
  const indexes = new Map<string, number>()
  const actions = log.map(({ player, action, args }) => {
    const key = `${action} ${args.length} ${player}`
    if (!indexes.has(key)) indexes.set(key, kinds.push([action, args.length, player]) - 1)
    return indexes.get(key)!
  })
  const gaps = log.map((input, index) => input.time - (log[index - 1]?.time ?? 0))
  const amounts = log.flatMap(({ args }) => args)
  return pack(
    FORMAT,
    { format: 'quarterless-replay', header, time, kinds, actions, gaps, amounts, checks: [...checks] },
    6,
  )
}

export function readReplay(bytes: Uint8Array): Replay | ReplayProblem {
  const read = bytes.length > REPLAY_LIMITS.bytes ? 'too-large' : unpack(FORMAT, bytes, REPLAY_LIMITS.unpacked)
  if (typeof read === 'string') return read
  const { header, time, kinds, actions, gaps, amounts: args, checks } = read
  if (time > REPLAY_LIMITS.hours * 3_600_000) return 'too-large'
  const log: Input[] = []
  let [at, used] = [0, 0]
  for (const [index, code] of actions.entries()) {
    const [kind, gap] = [kinds[code], gaps[index]]
    if (!kind || gap === undefined) return 'damaged'
    const [action, argCount, player] = kind
    log.push({ time: (at += gap), player, action, args: args.slice(used, (used += argCount)) })
  }
  return at <= time && used === args.length ? { header, log, time, checks } : 'damaged'
}
