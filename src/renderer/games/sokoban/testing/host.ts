import type { Host } from '#engine/host'

/** Returns a host that has only a library, which it keeps in `files`. */
export function libraryHost(files = new Map<string, Uint8Array>()): Host {
  const blobs: Pick<Host['blobs'], 'keys' | 'read' | 'write' | 'written'> = {
    keys: async (prefix = '') => [...files.keys()].filter((key) => key.startsWith(prefix)),
    read: async (key) => files.get(key),
    write(key, bytes) {
      if (bytes) files.set(key, bytes)
      else files.delete(key)
    },
    async written() {},
  }
  return { blobs } as Host
}
