import { formatNumber } from '#engine/locale'
import { MAX_SIDE } from '../rules/puzzle'
import type { Problem } from './build'
import type { Refusal } from './read-maze'
import type { Catalogue } from './text/en'

export const describeRefusal = (refusal: Refusal, { errors }: Catalogue): string =>
  refusal === 'tooLarge' ? errors.tooLarge(formatNumber(MAX_SIDE)) : errors.notMaze

export const describeProblem = ({ name, row, column }: Problem, { errors }: Catalogue): string =>
  errors[name] + (row && column ? errors.where(formatNumber(row), formatNumber(column)) : '')
