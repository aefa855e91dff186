import type { Fields } from '#shared/stored/document'
import { pack, unpack, type PackedFormat } from '#shared/stored/packed'
import type { Host } from '../host'

/** Stores one kind of document in a game's library, each as `library/KIND.ID.json.gz`. */
export class Documents<T extends Fields> {
  readonly #prefix: string
  readonly #format: PackedFormat<T>
  /** A newer version wrote these documents, which must be left as they are. */
  readonly #locked = new Set<string>()

  constructor(kind: string, format: PackedFormat<T>) {
    this.#prefix = `library/${kind}.`
    this.#format = format
  }

  async ids({ blobs }: Host): Promise<string[]> {
    return (await blobs.keys(this.#prefix)).map((key) => this.#idOf(key))
  }

  /** A document that cannot be used is reported, and counts as missing. */
  async read(host: Host, id: string): Promise<T | undefined> {
    const bytes = await host.blobs.read(this.keyOf(id))
    const unpacked = bytes && unpack(this.#format, bytes)
    const value = unpacked === 'too-large' ? 'damaged' : unpacked
    if (value !== 'damaged' && value !== 'newer') return value
    if (value === 'damaged') host.blobs.setAside(this.keyOf(id))
    else this.#locked.add(id)
    host.notify('error', (messages) => messages.notices[value](messages.stores.library))
    return undefined
  }

  async all(host: Host): Promise<(T & { readonly id: string })[]> {
    const read = await Promise.all((await this.ids(host)).map(async (id) => ({ id, value: await this.read(host, id) })))
    return read.flatMap(({ id, value }) => (value ? [{ ...value, id }] : []))
  }

  pack(value: T): Uint8Array {
    return pack(this.#format, value)
  }

  /**
   * Writes a document once the files in `after` are on the disk, or removes it if there is no value. A large one comes
   * already packed by a worker.
   */
  write({ blobs }: Host, id: string, value: T | Uint8Array | undefined, after?: readonly string[]): void {
    if (this.#locked.has(id)) return
    const bytes = value === undefined || value instanceof Uint8Array ? value : this.pack(value)
    blobs.write(this.keyOf(id), bytes, after)
  }

  /** Resolves once the last write of a document is on the disk. */
  written({ blobs }: Host, id: string): Promise<void> {
    return blobs.written(this.keyOf(id))
  }

  /** Returns the documents of this kind among some files, by id and still packed. */
  among(blobs: ReadonlyMap<string, Uint8Array>): Map<string, Uint8Array> {
    return new Map(
      [...blobs].flatMap(([key, bytes]) => (key.startsWith(this.#prefix) ? [[this.#idOf(key), bytes]] : [])),
    )
  }

  /** Returns nothing for a document that is damaged or newer. */
  unpack(bytes: Uint8Array): T | undefined {
    const value = unpack(this.#format, bytes)
    return typeof value === 'string' ? undefined : value
  }

  isDamaged(bytes: Uint8Array): boolean {
    const value = unpack(this.#format, bytes)
    return value === 'damaged' || value === 'too-large'
  }

  keyOf(id: string): string {
    return `${this.#prefix}${id}.json.gz`
  }

  #idOf(key: string): string {
    return key.slice(this.#prefix.length, -'.json.gz'.length)
  }
}
