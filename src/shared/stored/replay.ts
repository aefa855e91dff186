import * as v from 'valibot'
import { pack, unpack, type PackedFormat } from './packed'
import { HeaderSchema, type Input, type RunHeader } from './run'
import { Count, Finite, Name } from './scalars'

/** A run from its start. It holds no result: that is worked out by playing it. */
export interface Replay {
  readonly header: RunHeader
  readonly log: readonly Input[]
  readonly time: number
  /** The checksums that the run took as it went, then one of its end. */
  readonly checks: readonly number[]
}

export type ReplayProblem = 'damaged' | 'newer' | 'too-large'

const REPLAY_LIMITS = { bytes: 8 * 1024 * 1024, unpacked: 32e6, hours: 24 }

// Inputs are stored a column at a time, which packs several times smaller than a row at a time.
const Schema = v.object({
  format: v.literal('quarterless-replay'),
  header: HeaderSchema,
  time: Count,
  /** Each distinct action, with how many amounts it takes. */
  kinds: v.array(v.tuple([Name, Count])),
  actions: v.array(Count),
  gaps: v.array(Count),
  amounts: v.array(Finite),
  checks: v.array(Count),
})

const FORMAT: PackedFormat<v.InferOutput<typeof Schema>> = { migrations: [], schema: Schema }

export function writeReplay({ header, log, time, checks }: Replay): Uint8Array {
  const kinds = new Map<string, readonly [index: number, action: string, args: number]>()
  const actions = log.map(([, action, ...args]) => {
    const name = `${action} ${args.length}`
    return (kinds.get(name) ?? kinds.set(name, [kinds.size, action, args.length]).get(name)!)[0]
  })
  const gaps = log.map(([at], index) => at - (log[index - 1]?.[0] ?? 0))
  const listed = [...kinds.values()].map(([, action, args]): [string, number] => [action, args])
  return pack(
    FORMAT,
    {
      format: 'quarterless-replay',
      header,
      time,
      kinds: listed,
      actions,
      gaps,
      amounts: log.flatMap(([, , ...args]) => args),
      checks: [...checks],
    },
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
    log.push([(at += gap), kind[0], ...args.slice(used, (used += kind[1]))])
  }
  return at <= time && used === args.length ? { header, log, time, checks } : 'damaged'
}
