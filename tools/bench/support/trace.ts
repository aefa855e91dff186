import type { Page } from 'playwright'

export interface TraceEvent {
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

/** Returns the milliseconds of script and garbage collection on the page's thread, from each frame to the next. */
export function scriptByFrame(events: readonly TraceEvent[], clock: 'dur' | 'tdur'): number[] {
  const page = events.find(({ name }) => name === 'BeginMainThreadFrame')
  const frames: number[] = []
  let busyUntil = 0
  for (const event of events.filter(({ pid, tid }) => pid === page?.pid && tid === page.tid)) {
    if (event.name === 'BeginMainThreadFrame') frames.push(0)
    if (!SCRIPT.has(event.name) || event.ts < busyUntil || frames.length === 0) continue
    busyUntil = event.ts + (event.dur ?? 0)
    frames[frames.length - 1]! += (event[clock] ?? event.dur ?? 0) / 1000
  }
  return frames
}
