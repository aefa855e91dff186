// The detector weighs over a megabyte, so the page imports this file only when a file is opened.
import { chardet } from 'jschardet'

/** A short title fits many encodings, so the detector chooses among those that level files come in. */
const USUAL = { includeEncodings: ['utf-8', 'utf-8-sig', 'cp1252', 'cp1251', 'gb18030', 'big5hkscs', 'cp932'] }
/** An XML file may declare any encoding that a browser reads. */
const DECLARED = { encodingEra: chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO }
const DECLARATION = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf)/i

/** `TextDecoder` knows these of the detector's encodings by other names. */
const LABELS: Readonly<Record<string, string>> = {
  'UTF-8-SIG': 'utf-8',
  CP874: 'windows-874',
  CP932: 'shift_jis',
  CP949: 'euc-kr',
}

const HEAD_BYTES = 128
const CONTEXT_BYTES = 16
const SAMPLE_BYTES = 16_384

/** Boards would drown a few titles, so the sample is the file's head and what surrounds each byte outside ASCII. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample = [...bytes.subarray(0, HEAD_BYTES)]
  let taken = HEAD_BYTES
  for (let at = 0; at < bytes.length && sample.length <= SAMPLE_BYTES; at++) {
    if (bytes[at]! < 0x80) continue
    sample.push(...bytes.subarray(Math.max(taken, at - CONTEXT_BYTES), at + CONTEXT_BYTES))
    taken = Math.max(taken, at + CONTEXT_BYTES)
  }
  return Uint8Array.from(sample)
}

function encodingOf(bytes: Uint8Array): string {
  // The detector does not report the byte order of UTF-16, which the first character shows.
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be'

  const candidates = DECLARATION.test(String.fromCharCode(...bytes.subarray(0, HEAD_BYTES))) ? DECLARED : USUAL
  const name = chardet.detect(sampleOf(bytes), { ...candidates, maxBytes: SAMPLE_BYTES }).encoding ?? 'utf-8'
  return LABELS[name] ?? name
}

export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(bytes))
  // The bytes go in as a stream, because some versions of Node otherwise take Windows-1252 for Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}
