import { LIMITS, type Refusal } from '../files/collection'
import { LONGEST_SIDE } from '../rules/board'
import type { Catalogue } from '../text/en'

export function describeRefusal(refusal: Refusal, detail: string, { refusals }: Catalogue): string {
  const reasons: Record<Refusal, string> = {
    'no-levels': refusals.noLevels,
    'too-many-bytes': refusals.tooManyBytes(LIMITS.bytes / 2 ** 20),
    'too-many-levels': refusals.tooManyLevels(LIMITS.levels),
    'too-much': refusals.tooMuch(String(LONGEST_SIDE)),
    'bad-xml': refusals.badXml(detail),
  }
  return reasons[refusal]
}
