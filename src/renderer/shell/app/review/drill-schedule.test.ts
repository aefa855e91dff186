import { expect, test } from 'vitest'
import { drillDocument, scheduleOf, tryKey } from './drill-schedule'

const day = (date: number) => `2027-01-${String(date).padStart(2, '0')}`
const kept = (id: string, date: number) => `library/drill.${drillDocument('maze', id, day(date))}.json.gz`
const statusOn = (date: number, ...tries: [number, boolean][]) => {
  const [drill] = scheduleOf([kept('a1', 2), ...tries.map(([on, passed]) => tryKey('a1', day(on), passed))], day(date))
  return [drill.passes, drill.daysLeft]
}

test('a drill comes back after one day, three and seven, and is then mastered', () => {
  expect(statusOn(2)).toEqual([0, 1])
  expect(statusOn(9)).toEqual([0, 0])
  expect(statusOn(3, [3, true])).toEqual([1, 3])
  expect(statusOn(7, [3, true], [6, true])).toEqual([2, 6])
  expect(statusOn(30, [3, true], [6, true], [13, true])).toEqual([3, undefined])
})

test('a miss starts the count again', () => {
  expect(statusOn(6, [3, true], [6, false])).toEqual([0, 1])
})

test('a drill that was kept while the clock was ahead is due', () => {
  expect(statusOn(1)).toEqual([0, 0])
})

test('a moment that was kept on two devices is one drill, and the soonest due comes first', () => {
  const keys = [kept('a1', 5), kept('a1', 4), kept('b2', 2), 'library/drill.chess.c3.2027-01-02.json.gz']
  expect(scheduleOf(keys, day(5)).map(({ id, keys: own }) => [id, own.length])).toEqual([
    ['b2', 1],
    ['a1', 2],
  ])
})
