import type { Claim, Report } from '#engine/review/judge'
import type { Detail } from '../detail'

/** A kind is listed again only for a serious mistake, and at this share of its cost, so other lessons get a place. */
const REPEAT_SHARE = 0.5

/** A finding is a mistake whose better line has yet to be worked out. */
export interface Finding extends Pick<Claim, 'kind' | 'cost' | 'serious' | 'time'> {
  /** Findings that share this are the same mistake made again. */
  readonly incident: string
  proof(): Pick<Claim<Detail>, 'from' | 'line' | 'detail'> | undefined
}

/** Reports findings, and keeps one incident from being listed twice. */
export class FindingList {
  readonly #report: Report<Detail>
  readonly #listed: Finding[] = []

  constructor(report: Report<Detail>) {
    this.#report = report
  }

  add(findings: readonly Finding[]): void {
    const waiting = [...findings]
    while (waiting.length > 0) {
      const finding = waiting.sort((a, b) => this.#costOf(a) - this.#costOf(b)).pop()!
      const { kind, serious, time } = finding
      const cost = this.#costOf(finding)
      if (cost <= this.#report.costToBeat) return
      const proof = finding.proof()
      if (proof && this.#report.mistake({ kind, cost, serious, time, ...proof })) this.#listed.push(finding)
    }
  }

  #costOf({ kind, cost, serious, incident }: Finding): number {
    if (this.#listed.some((other) => other.incident === incident)) return 0
    const repeats = this.#listed.filter((other) => other.kind === kind).length
    return repeats > 0 && !serious ? 0 : cost * REPEAT_SHARE ** repeats
  }
}
