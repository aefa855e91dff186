import * as v from 'valibot'
import { isFields, migrate, versionOf, type Reading, type Versioned } from './document'
import { playerActionOfVersion1, type Input } from './input'
import { Count, Finite, Name } from './scalars'
import { StoredLevel, StoredSetup } from './setup'

/** An unfinished run is kept under `game.mode`, followed by a slot such as a level's id if it has one. */
export const RunKey = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,30}(\.[a-z0-9-]{1,40}){1,2}$/))

export const HeaderSchema = v.object({
  id: Name,
  game: Name,
  mode: Name,
  /** The run is played under this version of its mode's rules. */
  rules: Count,
  seed: v.string(),
  /** A player who chose the seed wants it again on a restart. */
  seedChosen: v.boolean(),
  /** The setup is the game's own. It holds the whole board, since a seed may change its meaning between versions. */
  setup: StoredSetup,
  /** `set` names the collection, for a level that is not the mode's own. */
  level: v.optional(StoredLevel),
  /** A slot keeps the run apart from the mode's usual unfinished run. */
  slot: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/))),
  /** A daily challenge has its date here. */
  day: v.optional(Name),
  /** A given setup came from outside, such as from a file, and so cannot be made again from the options. */
  given: v.optional(v.boolean()),
  /** The run was made with these options. */
  options: v.optional(v.record(Name, Finite)),
})
export type RunHeader = v.InferOutput<typeof HeaderSchema>

const SnapshotSchema = v.object({
  time: Count,
  inputs: Count,
  state: v.string(),
  checksum: Name,
  checks: v.array(Count),
})
/** A snapshot is the state after so many inputs. It only spares replaying them, so a bad one is ignored. */
export type Snapshot = v.InferOutput<typeof SnapshotSchema>

export interface SavedRun {
  readonly header: RunHeader
  readonly log: readonly Input[]
  readonly time: number
  readonly snapshot?: Snapshot
}

/** An entry is one line of a journal, and holds what one save added. */
interface Entry {
  /** This many inputs came before the entry's own. */
  readonly from: number
  readonly inputs: readonly Input[]
  readonly time: number
  readonly snapshot?: Snapshot
}

const entrySchema = (input: v.GenericSchema<unknown, Input>): v.GenericSchema<unknown, Entry> =>
  v.object({ from: Count, inputs: v.array(input), time: Count, snapshot: v.optional(SnapshotSchema) })

const EntrySchema = entrySchema(
  v.pipe(
    v.tupleWithRest([Count, Count, Name], Finite),
    v.transform(([time, player, action, ...args]) => ({ time, player, action, args })),
  ),
)

const Version1EntrySchema = entrySchema(
  v.pipe(
    v.tupleWithRest([Count, Name], Finite),
    v.transform(([time, action, ...args]) => ({ time, ...playerActionOfVersion1(action), args })),
  ),
)

/** Migrations see the header line. Version 2 left the header as it was, and added a player to each input. */
const RUN_FORMAT: Versioned = { migrations: [(header) => header] }

/** A journal is a header line, then a line for each save, so saving costs only what is new. */
export function writeJournal({ header, log, time, snapshot }: SavedRun): string {
  const first = JSON.stringify({ version: versionOf(RUN_FORMAT), ...header })
  return `${first}\n${journalEntry({ from: 0, inputs: log, time, snapshot })}`
}

export function journalEntry(entry: Entry): string {
  const inputs = entry.inputs.map(({ time, player, action, args }) => [time, player, action, ...args])
  return `${JSON.stringify({ ...entry, inputs })}\n`
}

/** Reads up to the first line that does not follow from those before it. */
export function readJournal(text: string): Reading<SavedRun | undefined> {
  const [first = '', ...lines] = text.trim().split('\n')
  const stored = parseLine(first)
  const fields = migrate(RUN_FORMAT, stored)
  if (fields === 'newer') return { status: 'newer' }
  const header = v.safeParse(HeaderSchema, fields)
  if (!header.success || lines.length === 0) return { status: 'damaged', value: undefined }

  const run = { header: header.output, log: [] as Input[], time: 0, snapshot: undefined as Snapshot | undefined }
  const schema = isFields(stored) && stored.version === 1 ? Version1EntrySchema : EntrySchema
  for (const line of lines) {
    const entry = v.safeParse(schema, parseLine(line))
    if (!entry.success || !follows(run, entry.output)) return { status: 'damaged', value: run }
    for (const input of entry.output.inputs) run.log.push(input)
    run.time = entry.output.time
    run.snapshot = entry.output.snapshot ?? run.snapshot
  }
  return { status: 'ok', value: run }
}

function follows(run: SavedRun, { from, inputs, time }: Entry): boolean {
  const times = [run.time, ...inputs.map((input) => input.time), time]
  return from === run.log.length && times.every((at, index) => at >= (times[index - 1] ?? 0))
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}
