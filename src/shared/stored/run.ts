import * as v from 'valibot'
import { migrate, versionOf, type Reading, type Versioned } from './document'
import { Count, Finite, Name } from './scalars'

/** Where an unfinished run is kept: `game.mode`, then a level's id or a seed's hash if it has one. */
export const RunKey = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,30}(\.[a-z0-9-]{1,40}){1,2}$/))

export const HeaderSchema = v.object({
  id: Name,
  game: Name,
  mode: Name,
  /** The version of the rules that the run was played under. */
  rules: Count,
  seed: v.string(),
  /** Whether the player gave the seed, and so wants it again on a restart. */
  seedChosen: v.boolean(),
  /** The game's own. It holds the whole board, since a seed may change its meaning between versions. */
  setup: v.unknown(),
  /** `set` names the collection, for a level that is not the mode's own. */
  level: v.optional(v.object({ number: Count, id: Name, set: v.optional(Name) })),
  /** Keeps it apart from the mode's usual unfinished run. */
  slot: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/))),
  /** The date whose daily challenge it is. */
  day: v.optional(Name),
  /** Whether the setup came from outside, such as a file, and so cannot be made again from the options. */
  given: v.optional(v.boolean()),
  /** The mode's options, as they were chosen. */
  options: v.optional(v.record(Name, Finite)),
})
export type RunHeader = v.InferOutput<typeof HeaderSchema>

/**
 * Play time, an action, and its amounts if it has any. `+name` and `-name` press and release a held action, and
 * `!name` notes an assist, of which the rules hear nothing.
 */
export type Input = readonly [time: number, action: string, ...args: number[]]

const SnapshotSchema = v.object({
  time: Count,
  inputs: Count,
  state: v.string(),
  checksum: Name,
  checks: v.array(Count),
})
/** The rules' state as JSON, after so many inputs. It only spares replaying them: a bad one is ignored. */
export type Snapshot = v.InferOutput<typeof SnapshotSchema>

export interface SavedRun {
  readonly header: RunHeader
  readonly log: readonly Input[]
  readonly time: number
  readonly snapshot?: Snapshot
}

const EntrySchema = v.object({
  /** How many inputs came before these. */
  from: Count,
  inputs: v.array(v.tupleWithRest([Count, Name], Finite)),
  time: Count,
  snapshot: v.optional(SnapshotSchema),
})

type Entry = Omit<v.InferOutput<typeof EntrySchema>, 'inputs'> & { readonly inputs: readonly Input[] }

/** Migrations see the header line. */
const RUN_FORMAT: Versioned = { migrations: [] }

/** A journal is a header line, then a line for each save, so saving costs only what is new. */
export function writeJournal({ header, log, time, snapshot }: SavedRun): string {
  const first = JSON.stringify({ version: versionOf(RUN_FORMAT), ...header })
  return `${first}\n${journalEntry({ from: 0, inputs: log, time, snapshot })}`
}

export const journalEntry = (entry: Entry): string => `${JSON.stringify(entry)}\n`

/** Reads up to the first line that does not follow from those before it. */
export function readJournal(text: string): Reading<SavedRun | undefined> {
  const [first = '', ...lines] = text.trim().split('\n')
  const fields = migrate(RUN_FORMAT, parseLine(first))
  if (fields === 'newer') return { status: 'newer' }
  const header = v.safeParse(HeaderSchema, fields)
  if (!header.success || lines.length === 0) return { status: 'damaged', value: undefined }

  const run = { header: header.output, log: [] as Input[], time: 0, snapshot: undefined as Snapshot | undefined }
  for (const line of lines) {
    const entry = v.safeParse(EntrySchema, parseLine(line))
    if (!entry.success || !follows(run, entry.output)) return { status: 'damaged', value: run }
    for (const input of entry.output.inputs) run.log.push(input)
    run.time = entry.output.time
    run.snapshot = entry.output.snapshot ?? run.snapshot
  }
  return { status: 'ok', value: run }
}

function follows(run: SavedRun, { from, inputs, time }: Entry): boolean {
  const times = [run.time, ...inputs.map(([at]) => at), time]
  return from === run.log.length && times.every((at, index) => at >= (times[index - 1] ?? 0))
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}
