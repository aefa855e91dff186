import type { FileOpener } from '#engine/game'
import { formatNumber, localised } from '#engine/locale'
import { LONGEST_SIDE } from '../rules/walk'
import { TEXT } from '../text'
import { looksLikeMaze, readMazeText } from './text'

export const files: FileOpener = {
  fit: (sample) => (looksLikeMaze(sample) ? 0.8 : 0),
  async open({ text }, host) {
    const read = readMazeText(text)
    if ('rows' in read) return host.openRun({ mode: 'custom', setup: read }).then(() => undefined)
    const { fault, row = 0, column = 0 } = read
    return () => {
      const { faults } = localised(TEXT)
      return fault === 'tooLarge'
        ? faults.tooLarge(formatNumber(LONGEST_SIDE))
        : `${faults[fault]}${row ? faults.where(formatNumber(row), formatNumber(column)) : ''}`
    }
  },
}
