import { pushesIn } from '../rules/lurd'
import type { Collection, Level } from './collection'

const keyed = (key: string, value: string): string[] => (value ? [`${key}: ${value}`] : [])
const comment = (notes: string): string[] => (notes ? ['Comment:', notes, 'Comment-End:'] : [])

export function writeLevel({ title, author, notes, rows, solutions, flaw }: Level): string {
  const moves = solutions.flatMap((each) => [
    '',
    `Solution ${each.length}/${pushesIn(each)}`,
    ...(each.match(/.{1,70}/g) ?? []),
  ])
  const game = keyed('Game', flaw === 'other-game' ? 'other' : '')
  return [
    ...rows.map((row) => row || '-'),
    ...keyed('Title', title),
    ...keyed('Author', author),
    ...game,
    ...comment(notes),
    ...moves,
    '',
  ].join('\n')
}

/** As a .sok file. */
export function writeCollection({ title, author, notes, levels }: Collection): string {
  return [
    [...keyed('Collection', title), ...keyed('Author', author), ...comment(notes), ''].join('\n'),
    ...levels.map(writeLevel),
  ].join('\n')
}
