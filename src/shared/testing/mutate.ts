// These arbitraries spoil a valid sample a little, so that a parser is tested well past its first check.
import fc from 'fast-check'

const MAX_EDITS = 4
/** An edit may repeat a part this many times, which shows up work that grows faster than the file. */
const REPEATS = [2, 3, 50, 5000]

/** An edit's place is taken modulo the length of what it edits. */
interface Edit<Item> {
  readonly kind: 'insert' | 'overwrite' | 'remove' | 'repeat' | 'copy' | 'truncate'
  readonly place: number
  readonly otherPlace: number
  readonly length: number
  readonly times: number
  readonly items: readonly Item[]
}

/** Without `noBias`, most places would be near the start. */
const anyPlace = fc.noBias(fc.nat())

function applyEdit<Item>(sample: readonly Item[], edit: Edit<Item>): readonly Item[] {
  const { kind, place, otherPlace, length, times, items } = edit
  const at = place % (sample.length + 1)
  const [before, after] = [sample.slice(0, at), sample.slice(at)]
  const partFrom = (start: number): readonly Item[] => sample.slice(start, start + length)
  switch (kind) {
    case 'insert':
      return [...before, ...items, ...after]
    case 'overwrite':
      return [...before, ...items, ...after.slice(items.length)]
    case 'remove':
      return [...before, ...after.slice(length)]
    case 'repeat':
      return [...before, ...Array<readonly Item[]>(times).fill(partFrom(at)).flat(), ...after]
    case 'copy':
      return [...before, ...partFrom(otherPlace % (sample.length + 1)), ...after]
    case 'truncate':
      return before
  }
}

function mutatedList<Item>(sample: readonly Item[], items: fc.Arbitrary<Item[]>): fc.Arbitrary<readonly Item[]> {
  const edit = fc.record<Edit<Item>>({
    kind: fc.constantFrom('overwrite', 'insert', 'remove', 'repeat', 'copy', 'truncate'),
    place: anyPlace,
    otherPlace: anyPlace,
    length: fc.constantFrom(1, 2, 5, 20),
    times: fc.constantFrom(...REPEATS),
    items,
  })
  return fc.array(edit, { minLength: 1, maxLength: MAX_EDITS }).map((edits) => edits.reduce(applyEdit<Item>, sample))
}

const ODD_TEXTS = [
  ...'\n\r\t\0 "\'`\\()[]{}<>&|,:;#-0\u00a0\u2028\ufeff\ud800İ😀'.split(/(?:)/u),
  ...'-1 1e999 999999999999 null __proto__'.split(' '),
]

export function mutatedText(sample: string): fc.Arbitrary<string> {
  const inserted = fc.oneof(
    fc.constantFrom(...ODD_TEXTS),
    fc.constantFrom('', ...new Set(sample)),
    fc.string({ maxLength: 4 }),
  )
  const characters = inserted.map((text) => text.split(''))
  return mutatedList(sample.split(''), characters).map((list) => list.join(''))
}

export function mutatedBytes(sample: Uint8Array): fc.Arbitrary<Uint8Array> {
  const bytes = fc.array(fc.nat(255), { minLength: 1, maxLength: 4 })
  return mutatedList([...sample], bytes).map((list) => Uint8Array.from(list))
}

const DEEP_LIST: unknown = JSON.parse(`${'['.repeat(200)}${']'.repeat(200)}`)
const ODD_NUMBERS = [0, 1, -1, 0.5, 256, 1e6, 2 ** 31, 2 ** 53 - 1, 1e308, -1e308, 5e-324]
const ODD_STRINGS = ['', '0', '__proto__', 'constructor', '../x', 'x'.repeat(1000)]
const ODD_VALUES: readonly unknown[] = [null, true, false, ...ODD_NUMBERS, ...ODD_STRINGS, [], {}, [null], DEEP_LIST]

/** A change returns what stands in a value's place. An empty list removes the value. */
type Change = (value: unknown) => unknown[]

const anyChange: fc.Arbitrary<Change> = fc.oneof(
  fc.constantFrom(...ODD_VALUES).map((odd) => () => [odd]),
  fc.constantFrom<Change>(
    () => [],
    (value) => [value, value],
    (value) => [[value]],
  ),
  fc.integer({ min: -3, max: 3 }).map((step) => (value: unknown) => {
    if (typeof value === 'number') return [value + step]
    return [typeof value === 'string' || Array.isArray(value) ? value.slice(step) : value]
  }),
)

/** Each place chooses a child, so a small field is changed as often as a long list. */
function applyChange(value: unknown, [place, ...deeper]: readonly number[], change: Change): unknown[] {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : []
  if (place === undefined || entries.length === 0) return change(value)
  const changed = entries.flatMap(([key, child]: [string, unknown], index) =>
    (index === place % entries.length ? applyChange(child, deeper, change) : [child]).map(
      (each) => [key, each] as const,
    ),
  )
  return [Array.isArray(value) ? changed.map(([, child]) => child) : Object.fromEntries(changed)]
}

/** Every value that this gives can be written as JSON. The sample itself is left as it was. */
export function mutatedJson(sample: unknown): fc.Arbitrary<unknown> {
  const edit = fc.tuple(fc.array(anyPlace, { minLength: 1, maxLength: 8 }), anyChange)
  return fc
    .array(edit, { minLength: 1, maxLength: MAX_EDITS })
    .map((edits) => edits.reduce((value, [path, change]) => applyChange(value, path, change)[0] ?? null, sample))
}
