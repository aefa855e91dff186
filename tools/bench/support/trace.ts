import type { Page } from 'playwright'
import { percentile } from './measure'

interface TraceEvent {
  readonly name: string
  readonly pid: number
  readonly tid: number
  /** The timestamp and the two durations are in microseconds. */
  readonly ts: number
  readonly dur?: number
  /** This is the thread's own time, without the time in which another thread had its core. */
  readonly tdur?: number
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame', 'v8.execute']
const SCRIPT = new Set(['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'MinorGC', 'MajorGC'])

/** Returns Chromium's own trace of what happened during `work`, in order. */
export async function traced(page: Page, work: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser()!
  await browser.startTracing(page, { categories: CATEGORIES })
  await work()
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] }
  return traceEvents.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0))
}

/** These times are in milliseconds. A frame's script includes garbage collection, and runs up to the next frame. */
export interface FrameTime {
  readonly start: number
  /** This is the page thread's own processor time in script. */
  thread: number
  /** This is the same script's time by the wall clock. */
  wall: number
}

export function framesOf(events: readonly TraceEvent[]): FrameTime[] {
  const page = events.find(({ name }) => name === 'BeginMainThreadFrame')
  const frames: FrameTime[] = []
  let busyUntil = 0
  for (const { name, pid, tid, ts, dur = 0, tdur = dur } of events) {
    if (pid !== page?.pid || tid !== page.tid) continue
    if (name === 'BeginMainThreadFrame') frames.push({ start: ts / 1000, thread: 0, wall: 0 })
    const frame = frames.at(-1)
    // An event that begins inside another has been counted with it.
    if (!frame || !SCRIPT.has(name) || ts < busyUntil) continue
    busyUntil = ts + dur
    frame.thread += tdur / 1000
    frame.wall += dur / 1000
  }
  return frames
}

/** Returns the frames of some play, from the one that takes its first key. Until then the game waits, and asks for none. */
export async function framesOfPlay(page: Page, play: () => Promise<unknown>): Promise<FrameTime[]> {
  await page.evaluate(() => addEventListener('keydown', () => console.timeStamp(), { capture: true, once: true }))
  const events = await traced(page, play)
  const key = events.find(({ name }) => name === 'TimeStamp')
  if (!key) throw new Error('The trace has no key press')
  const frames = framesOf(events)
  return frames.slice(frames.findLastIndex(({ start }) => start <= key.ts / 1000))
}

/** Returns a percentile of script time a frame for each run, by each clock. */
export function scriptPercentiles(
  runs: readonly (readonly FrameTime[])[],
  fraction: number,
): Record<'thread' | 'wall', number[]> {
  const by = (clock: 'thread' | 'wall'): number[] =>
    runs.map((frames) =>
      percentile(
        frames.map((frame) => frame[clock]),
        fraction,
      ),
    )
  return { thread: by('thread'), wall: by('wall') }
}
