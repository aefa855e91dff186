import { Gunzip, strFromU8 } from 'fflate'
import * as v from 'valibot'
import { inflate } from '../inflate'
import { outlineOf } from '../json-outline'
import type { Migration } from './document'
import { playerActionOfVersion1, type Input } from './input'
import type { InputColumns } from './input-columns'
import { pack, parseUnpacked, type PackedFormat } from './packed'
import { HeaderSchema, type RunHeader } from './run'
import { Count, Name } from './scalars'

/** A replay is a run from its start. It holds no result: that is worked out by playing it. */
export interface Replay<Log = readonly Input[]> {
  readonly header: RunHeader
  readonly log: Log
  readonly time: number
  /** The run took these checksums as it went, and the last at its end. */
  readonly checks: readonly number[]
}

export type ReplayProblem = 'damaged' | 'newer' | 'too-large' | 'too-many-inputs' | 'bad-level' | 'bad-setup'

/** These bound the memory that reading takes. Real play is far below them: see docs/development/formats.md. */
export const REPLAY_LIMITS = {
  bytes: 128e6,
  headerBytes: 1e6,
  listLength: 10e6,
  /** This counts the strings, lists and objects, each of which costs far more memory than a number. */
  parts: 100_000,
  time: 10_000 * 3_600_000,
  /** A run may have one input for each millisecond and this many more, since the clock stops in a solved puzzle. */
  untimedInputs: 1e6,
}

/** A list may hold millions of numbers, so it is tested where it stands and not copied. */
const listOf = (isValid: (item: number) => boolean): v.GenericSchema<unknown, number[]> =>
  v.custom<number[]>((input) => Array.isArray(input) && input.every(isValid))
const Counts = listOf((item) => Number.isSafeInteger(item) && item >= 0)

// Inputs are stored a column at a time, which packs several times smaller than a row at a time.
const Schema = v.object({
  format: v.literal('quarterless-replay'),
  /** The header is checked by itself, so that what is wrong with it can be named. */
  header: v.looseObject({}),
  time: Count,
  /** Each distinct action is listed once, with how many arguments it takes and its player. */
  kinds: v.array(v.tuple([Name, Count, Count])),
  actions: Counts,
  gaps: Counts,
  /** The arguments of all inputs stand in this one list. */
  amounts: listOf(Number.isFinite),
  checks: Counts,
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

/** Refuses what can be refused from the sizes of the fields, before any of them is parsed. */
function sizeProblem(json: Uint8Array): ReplayProblem | undefined {
  const fields = outlineOf(json, REPLAY_LIMITS.parts)
  if (!fields) return 'too-large'
  const time = Number(strFromU8(fields.get('time')?.text ?? new Uint8Array()))
  if ((fields.get('actions')?.items ?? 0) > time + REPLAY_LIMITS.untimedInputs) return 'too-many-inputs'
  const isTooLarge =
    time > REPLAY_LIMITS.time ||
    (fields.get('header')?.text.length ?? 0) > REPLAY_LIMITS.headerBytes ||
    [...fields.values()].some(({ items }) => items > REPLAY_LIMITS.listLength)
  return isTooLarge ? 'too-large' : undefined
}

function readHeader(stored: Stored['header']): RunHeader | ReplayProblem {
  const header = v.safeParse(HeaderSchema, stored, { abortEarly: true })
  if (header.success) return header.output
  const field = header.issues[0].path?.[0].key
  if (field === 'setup') return 'bad-setup'
  return field === 'level' ? 'bad-level' : 'damaged'
}

function readLog({ time, kinds, actions, gaps, amounts }: Stored): InputColumns | undefined {
  if (gaps.length !== actions.length) return undefined
  const [times, argStarts] = [new Float64Array(actions.length), new Uint32Array(actions.length)]
  let [at, used] = [0, 0]
  for (let index = 0; index < actions.length; index++) {
    const argCount = kinds[actions[index]!]?.[1]
    if (argCount === undefined) return undefined
    times[index] = at += gaps[index]!
    argStarts[index] = used
    used += argCount
  }
  if (at > time || used !== amounts.length) return undefined
  return { kinds, actions: new Uint32Array(actions), times, argStarts, args: new Float64Array(amounts) }
}

export function readReplay(bytes: Uint8Array): Replay<InputColumns> | ReplayProblem {
  const json = inflate(Gunzip, bytes, REPLAY_LIMITS.bytes)
  if (typeof json === 'string') return json
  const stored = sizeProblem(json) ?? parseUnpacked(FORMAT, json)
  if (typeof stored === 'string') return stored
  const header = readHeader(stored.header)
  if (typeof header === 'string') return header
  const log = readLog(stored)
  return log ? { header, log, time: stored.time, checks: stored.checks } : 'damaged'
}
