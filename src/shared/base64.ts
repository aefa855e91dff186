const SLICE = 0x8000

export function toBase64(bytes: Uint8Array): string {
  let binary = ''
  for (let at = 0; at < bytes.length; at += SLICE) binary += String.fromCharCode(...bytes.subarray(at, at + SLICE))
  return btoa(binary)
}

export function fromBase64(text: string): Uint8Array | undefined {
  try {
    const binary = atob(text)
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at))
  } catch {
    return undefined
  }
}
