import { Inflate, strFromU8 } from 'fflate'
import { inflate } from '#shared/inflate'
import { LIMITS, RefusedFileError } from './collection'

export interface ZipEntry {
  /** The name is in the encoding of the computer that made the zip. */
  readonly name: Uint8Array
  readonly bytes: Uint8Array
}

interface Listed {
  readonly name: Uint8Array
  readonly isReadable: boolean
  readonly isDeflated: boolean
  readonly size: number
  readonly packed: Uint8Array
}

const HIDDEN = /(^|\/)(__MACOSX\/|\.[^./])/
const ABOUT_THE_REST = /(^|\/)(read_?me|licen[cs]e|copying|change(s|log))[^/]*$/i
const NOT_TEXT = /\.(png|jpe?g|gif|bmp|ico|svg|webp|wav|mp3|ogg|ttf|pdf|docx?|exe|dll|class|jar|zip|gz|db)$/i

const SIGNATURES = { end: 0x06054b50, listing: 0x02014b50 }
const LENGTHS = { end: 22, listing: 46, header: 30, comment: 0xffff }
const [STORED, DEFLATED] = [0, 8]

/**
 * The listing is read here because fflate neither gives the bytes of a name nor stops a file that outgrows its stated
 * size.
 */
function listingOf(zip: Uint8Array): Listed[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength)
  const uint16 = (at: number): number => view.getUint16(at, true)
  const uint32 = (at: number): number => view.getUint32(at, true)
  // The offsets below are those of the zip format's end record, central directory entries and local headers.
  let end = zip.length - LENGTHS.end
  while (uint32(end) !== SIGNATURES.end) if (zip.length - --end > LENGTHS.end + LENGTHS.comment) throw new RangeError()
  if (uint16(end + 10) > LIMITS.zipEntries) throw new RefusedFileError('too-many-files')
  let at = uint32(end + 16)
  return Array.from({ length: uint16(end + 10) }, () => {
    if (uint32(at) !== SIGNATURES.listing) throw new RangeError()
    const [isEncrypted, method, header] = [uint16(at + 8) & 1, uint16(at + 10), uint32(at + 42)]
    const start = header + LENGTHS.header + uint16(header + 26) + uint16(header + 28)
    const listed = {
      name: zip.subarray(at + LENGTHS.listing, at + LENGTHS.listing + uint16(at + 28)),
      isReadable: !isEncrypted && (method === STORED || method === DEFLATED),
      isDeflated: method === DEFLATED,
      size: uint32(at + 24),
      packed: zip.subarray(start, start + uint32(at + 20)),
    }
    at += LENGTHS.listing + uint16(at + 28) + uint16(at + 30) + uint16(at + 32)
    return listed
  })
}

function unpacked({ isReadable, isDeflated, packed, size }: Listed): Uint8Array {
  const bytes = isReadable && (isDeflated ? inflate(Inflate, packed, size) : packed)
  if (!(bytes instanceof Uint8Array) || bytes.length !== size) throw new RefusedFileError('bad-zip')
  return bytes
}

function isWanted({ name, size }: Listed): boolean {
  const path = strFromU8(name, true).replaceAll('\\', '/')
  return size > 0 && ![HIDDEN, ABOUT_THE_REST, NOT_TEXT].some((pattern) => pattern.test(path))
}

/** Unpacks the files that may hold levels. Their number and their size are checked before any is unpacked. */
export function unzip(zip: Uint8Array): ZipEntry[] {
  let wanted
  try {
    wanted = listingOf(zip).filter(isWanted)
  } catch (error) {
    throw error instanceof RangeError ? new RefusedFileError('bad-zip') : error
  }
  const total = wanted.reduce((sum, { size, packed }) => sum + Math.max(size, packed.length), 0)
  if (total > LIMITS.bytes) throw new RefusedFileError('too-large-unpacked')
  return wanted.map((listed) => ({ name: listed.name, bytes: unpacked(listed) }))
}
