import type { Gunzip, Inflate } from 'fflate'

/** A slice can inflate to a thousand times its size, and the limit is tested only between slices. */
const SLICE = 256
/** fflate rereads all the input that has given no output at each slice, so an endless gzip header would hang it. */
const MAX_INPUT_WITHOUT_OUTPUT = 256_000

/** Stops at `limit` bytes, since a small file can unpack to gigabytes. */
export function inflate(
  Stream: typeof Gunzip | typeof Inflate,
  bytes: Uint8Array,
  limit: number,
): Uint8Array | 'damaged' | 'too-large' {
  const parts: Uint8Array[] = []
  let [at, lastOutputAt, size] = [0, 0, 0]
  const stream = new Stream((part) => {
    if (part.length > 0) lastOutputAt = at
    parts.push(part)
    size += part.length
  })
  try {
    for (; at < bytes.length; at += SLICE) {
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length)
      if (size > limit) return 'too-large'
      if (at - lastOutputAt > MAX_INPUT_WITHOUT_OUTPUT) return 'damaged'
    }
  } catch {
    return 'damaged'
  }
  const whole = new Uint8Array(size)
  let offset = 0
  for (const part of parts) {
    whole.set(part, offset)
    offset += part.length
  }
  return whole
}
