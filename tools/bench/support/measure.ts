/** A reporter prints one line of the benchmark's output. */
export type Reporter = (what: string, figure: string) => void

/** These are measurements of one thing, each taken afresh. */
export type Samples = readonly number[]

export function percentile(samples: Samples, fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * fraction))] ?? NaN
}

export const median = (samples: Samples): number => percentile(samples, 0.5)

export const sum = (samples: Samples): number => samples.reduce((total, each) => total + each, 0)

export const mean = (samples: Samples): number => sum(samples) / samples.length

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Returns the processor time that some work takes, on all threads, which other programs disturb less than the clock. */
export function cpuTimed(work: () => unknown): number {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

/** Takes a measurement several times. The environment's `ROUNDS` overrides the usual number. */
export async function inRounds<T>(usual: number, measure: (round: number) => T | Promise<T>): Promise<T[]> {
  const rounds = Number(process.env.ROUNDS ?? usual)
  const results: T[] = []
  while (results.length < rounds) results.push(await measure(results.length))
  return results
}

/** Measures several things in each round, so that a slow spell of the machine falls on all of them alike. */
export async function inTurns<Name extends string, Subject, T>(
  usual: number,
  subjects: Readonly<Record<Name, Subject>>,
  measure: (subject: Subject) => T | Promise<T>,
): Promise<Record<Name, T[]>> {
  const names = Object.keys(subjects) as Name[]
  const results = Object.fromEntries(names.map((name) => [name, [] as T[]])) as Record<Name, T[]>
  await inRounds(usual, async () => {
    for (const name of names) results[name].push(await measure(subjects[name]))
  })
  return results
}

const FIGURE = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

/** Formats the median of some samples, with the least and the greatest. */
export function spread(samples: Samples, unit = 'ms'): string {
  const [middle, least, greatest] = [0.5, 0, 1].map((fraction) => FIGURE.format(percentile(samples, fraction)))
  return `${middle} ${unit} (${least} to ${greatest} in ${samples.length})`
}

/** Formats some samples beside those of a baseline, with the ratio of their medians. */
export function ratio(measured: Samples, baseline: Samples, against: string, unit = 'ms'): string {
  const times = FIGURE.format(median(measured) / median(baseline))
  return `${spread(measured, unit)}, ${times} times the ${spread(baseline, unit)} ${against}`
}

/** Formats times that have no natural baseline beside that of a fixed sort, done now on this machine. */
export function relativeToSort(times: Samples): string {
  const sorts = Array.from({ length: 7 }, () => {
    const numbers = Uint32Array.from({ length: 100_000 }, (_, index) => Math.imul(index + 1, 0x9e3779b1))
    const start = performance.now()
    numbers.sort()
    return performance.now() - start
  })
  return ratio(times, sorts, 'that sorting 100,000 numbers takes')
}
