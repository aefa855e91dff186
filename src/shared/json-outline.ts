import { strFromU8 } from 'fflate'

interface FieldOutline {
  readonly text: Uint8Array
  /** This is one more than the field's commas, and so is the length of a flat list. */
  readonly items: number
}

const [QUOTE, BACKSLASH, COMMA, COLON, ZERO, NINE] = [0x22, 0x5c, 0x2c, 0x3a, 0x30, 0x39]
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d]

function closingQuote(json: Uint8Array, opening: number): number {
  let at = opening + 1
  while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1
  return at
}

/**
 * Measures each field of a JSON object without parsing it, which can take fifty times the memory of its text. Returns
 * nothing if there are more than `maxParts` strings, lists and objects. It does not check that the text is JSON.
 */
export function outlineOf(json: Uint8Array, maxParts: number): Map<string, FieldOutline> | undefined {
  const fields = new Map<string, FieldOutline>()
  let depth = 0
  let parts = 0
  let start = 0
  let items = 0
  let name: string | undefined
  for (let at = 0; at < json.length; at++) {
    const byte = json[at]!
    // Half of a replay's bytes are digits, so skipping them first halves the time.
    if (byte >= ZERO && byte <= NINE) continue
    if (depth === 1 && name !== undefined && (byte === COMMA || byte === CLOSE_OBJECT)) {
      fields.set(name, { text: json.subarray(start, at), items })
      name = undefined
    }
    if (byte === COMMA) items++
    else if (byte === COLON && depth === 1) {
      start = at + 1
      items = 1
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (++parts > maxParts) return undefined
      depth++
    } else if (byte === QUOTE) {
      if (++parts > maxParts) return undefined
      const end = closingQuote(json, at)
      if (depth === 1) name ??= strFromU8(json.subarray(at + 1, end))
      at = end
    }
  }
  return fields
}
