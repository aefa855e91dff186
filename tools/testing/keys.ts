import type { Page } from 'playwright'

const ARROWS: Readonly<Record<string, string>> = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' }

/** These moves are the shortest way through the first maze. */
export const FIRST_MAZE_WAY = 'ruuuurrrrrrrruurrddddddddrruuuurrrruuuurrdddddr'

/** These switches give Chromium WebGL on a machine without a GPU. The page itself is quicker to draw without it. */
export const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing']

/** Taps each key without waiting for the page before the release, since on a slow machine a tap would become a hold. */
export async function tap(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await Promise.all([page.keyboard.down(key), page.keyboard.up(key)])
}

/** Returns the arrow key for each letter of a move list in LURD notation. */
export const arrowKeysOf = (moves: string): string[] =>
  Array.from(moves.toLowerCase(), (letter) => ARROWS[letter] ?? letter)

/** Presses the arrow keys of a move list. The page gets them in order, in one burst. */
export async function walk(page: Page, moves: string): Promise<void> {
  await Promise.all(arrowKeysOf(moves).map((key) => tap(page, key)))
}
