import type { Arcade } from './arcade'

/** Returns the middle of a square on a board that fills its canvas. */
export async function squareOf(
  { page }: Arcade,
  canvas: string,
  [width, height]: number[],
  x: number,
  y: number,
): Promise<[number, number]> {
  const box = (await page.locator(canvas).boundingBox())!
  const tile = Math.min(box.width / width, box.height / height)
  return [box.x + box.width / 2 + (x + 0.5 - width / 2) * tile, box.y + box.height / 2 + (y + 0.5 - height / 2) * tile]
}
