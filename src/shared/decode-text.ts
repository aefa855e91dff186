/** By a byte-order mark, then an XML declaration, then as strict UTF-8, then as GBK or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first = 1, second = 1, third] = bytes
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return decode('utf-16le', bytes)
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return decode('utf-16be', bytes)
  if (first === 0xef && second === 0xbb && third === 0xbf) return decode('utf-8', bytes)
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(decode('latin1', bytes.subarray(0, 200)))?.[1]
  // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
  const asDeclared = declared && !/^utf-16/i.test(declared) ? strictly(declared, bytes) : undefined
  return (
    asDeclared ??
    strictly('utf-8', bytes) ??
    (looksChinese(bytes) ? strictly('gbk', bytes) : undefined) ??
    decode('windows-1252', bytes)
  )
}

function decode(encoding: string, bytes: Uint8Array, fatal = false): string {
  // As a stream, because some versions of Node otherwise take Windows-1252 for Latin-1.
  const decoder = new TextDecoder(encoding, { fatal })
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return decode(encoding, bytes, true)
  } catch {
    return undefined
  }
}

/** Accented letters stand singly among plain ones, and Chinese characters stand in pairs of bytes, apart from them. */
function looksChinese(bytes: Uint8Array): boolean {
  const isLetter = (at: number): boolean => ((bytes[at] ?? 0) | 0x20) >= 0x61 && ((bytes[at] ?? 0) | 0x20) <= 0x7a
  let balance = 0
  for (let at = 0, pairEnd = -1; at < bytes.length; at++) {
    if (bytes[at]! < 0x80) continue
    balance += (pairEnd !== at - 1 && isLetter(at - 1)) || (isLetter(at + 1) && isLetter(at + 2)) ? -1 : 1
    pairEnd = ++at
  }
  return balance > 0
}

/** Any system's line ends. */
export const linesOf = (text: string): string[] => text.split(/\r{0,2}\n|[\r\u0085\u2028]/)
