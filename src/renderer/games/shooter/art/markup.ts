/** Makes an SVG element's id from its content, because many drawings share one document. */
export function idOf(content: string): string {
  let hash = 0
  for (let index = 0; index < content.length; index++) hash = (Math.imul(hash, 131) + content.charCodeAt(index)) >>> 0
  return `i${content.length}-${hash.toString(36)}`
}

/** Rounds a coordinate to one decimal place, which keeps paths short. */
export const tenths = (value: number): number => Math.round(value * 10) / 10
