/** Returns 64 random bits as hex. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function uniqueId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}
