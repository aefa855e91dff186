import { MAX_SEED_LENGTH, type LaunchProblem } from '../launch'
import type { Messages } from './en'

export function describeLaunchProblem(problem: LaunchProblem, { notices }: Messages): string {
  if (problem.option === 'seed') return notices.badSeed(String(MAX_SEED_LENGTH))
  return notices.badOption(problem.option, problem.value, problem.valid.join(', '))
}
