/** A reporter prints one line of the benchmark's output. */
export type Reporter = (what: string, figure: string) => void

export function percentile(samples: readonly number[], fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * fraction))] ?? NaN
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5)

export const mean = (samples: readonly number[]): number =>
  samples.reduce((sum, each) => sum + each, 0) / samples.length

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export function ratio(measured: number, baseline: number, against: string, unit = 'ms'): string {
  return `${measured.toFixed(2)} ${unit}, ${(measured / baseline).toFixed(2)} times the ${baseline.toFixed(2)} ${unit} ${against}`
}

/** Formats a time that has no natural baseline beside that of a fixed sort, done now on this machine. */
export function relativeToSort(milliseconds: number): string {
  const times = Array.from({ length: 7 }, () => {
    const numbers = Uint32Array.from({ length: 100_000 }, (_, index) => Math.imul(index + 1, 0x9e3779b1))
    const start = performance.now()
    numbers.sort()
    return performance.now() - start
  })
  return ratio(milliseconds, median(times), 'that sorting 100,000 numbers takes')
}
