import { existsSync } from 'node:fs'
import { findPerfectClear } from '../../src/renderer/games/blocks/perfect-clear/finder'
import { dealProblem } from '../../src/renderer/games/blocks/rules/perfect-clear-deal'
import { plainSearch } from '../blocks/plain-search'
import { droppedQuestion, type SeededQuestion } from '../blocks/seeded-questions'
import { answerCase, readCases } from '../tool/perfect-clear'
import { cpuTimed, median, relativeToSort, spread, type Reporter } from './support/measure'

const REFERENCE_CASES = '../shared/data/perfect-clears.json'
const WARM_UP_MS = 500
const ROUNDS = 5
const PLAIN_QUESTIONS = 4

function clockTime(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** The mean is by the process's CPU time. That is too coarse for one question, so the worst is by the clock. */
function timeEach<Question>(questions: readonly Question[], ask: (question: Question) => unknown): string {
  const askAll = (): void => questions.forEach((question) => ask(question))
  for (let spent = 0; spent < WARM_UP_MS;) spent += cpuTimed(askAll)
  const means = Array.from({ length: ROUNDS }, () => cpuTimed(askAll) / questions.length)
  const times = questions.map((question) =>
    median(Array.from({ length: ROUNDS }, () => clockTime(() => ask(question)))),
  )
  return `mean ${relativeToSort(means)}; worst ${Math.max(...times).toFixed(2)} ms`
}

/** Half of these can be cleared, as with the reference cases. Most boards that are dropped at random cannot. */
function seededQuestions(dropped: number, count: number): SeededQuestion[] {
  const [possible, impossible]: [SeededQuestion[], SeededQuestion[]] = [[], []]
  for (let number = 0; Math.min(possible.length, impossible.length) < count / 2; number++) {
    const question = droppedQuestion(`bench ${number}`, dropped)
    const kind = findPerfectClear(question).result === 'found' ? possible : impossible
    kind.push(question)
  }
  return possible.slice(0, count / 2).flatMap((question, index) => [question, impossible[index]!])
}

export default function perfectClears(report: Reporter): void {
  if (existsSync(REFERENCE_CASES)) report('the reference cases', timeEach(readCases(REFERENCE_CASES), answerCase))
  const six = seededQuestions(4, 200)
  report('seeded questions of six pieces', timeEach(six, findPerfectClear))
  report('seeded questions of nine pieces', timeEach(seededQuestions(1, 40), findPerfectClear))
  const seeds = Array.from({ length: 50 }, (_, number) => number)
  for (const toPlace of [3, 6, 10])
    report(
      `dealing a problem of ${toPlace} pieces`,
      timeEach(seeds, (number) => dealProblem('bench', number, toPlace)),
    )
  const plain = six.slice(0, PLAIN_QUESTIONS).map((question) => cpuTimed(() => plainSearch(question)))
  report(`trying every move by the rules, on ${PLAIN_QUESTIONS} of six pieces`, spread(plain))
}
