/** The frame that is being prepared is on the screen after this many more have begun. */
const FRAMES_TO_SHOW = 3

/** Calls back once what is now in the page has reached the screen. Slow work that is put here does not hold that up. */
export function afterDrawing(callback: () => void, frames = FRAMES_TO_SHOW): void {
  if (frames === 0) setTimeout(callback)
  else requestAnimationFrame(() => afterDrawing(callback, frames - 1))
}
