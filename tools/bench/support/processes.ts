// This module reads what a process group costs from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs'
import { sum } from './measure'

function readEach(group: number, file: (id: string) => string[]): string[] {
  return readdirSync('/proc').flatMap((id) => {
    try {
      const stat = readFileSync(`/proc/${id}/stat`, 'utf8')
      const [, , itsGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      return Number(itsGroup) === group ? file(id).map((name) => readFileSync(`/proc/${id}/${name}`, 'utf8')) : []
    } catch {
      // The entry is not a process, or the process has just ended.
      return []
    }
  })
}

/** Returns a process group's proportional set size, in MiB. */
export const memoryOf = (group: number): number =>
  sum(readEach(group, () => ['smaps_rollup']).map((text) => Number(/^Pss:\s*(\d+)/m.exec(text)?.[1] ?? 0))) / 1024

/** Returns a process group's CPU time so far, in milliseconds. */
export function cpuTimeOf(group: number): number {
  const ticks = readEach(group, () => ['stat']).flatMap((stat) =>
    stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 13)
      .map(Number),
  )
  return 10 * sum(ticks)
}

const MEMORY_POLL_MS = 50

/** Resolves with the most memory that a process and its children took during some work, beyond what they had. */
export async function memoryAddedBy(pid: number, work: () => Promise<unknown>): Promise<number> {
  const samples = [memoryOf(pid)]
  const poll = setInterval(() => samples.push(memoryOf(pid)), MEMORY_POLL_MS)
  await work().finally(() => clearInterval(poll))
  return Math.max(...samples, memoryOf(pid)) - samples[0]!
}
