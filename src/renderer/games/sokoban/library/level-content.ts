import { EMPTY_ROOM } from '../editor/painting'
import { padRows, type Rows } from '../levels/rows'

export interface LevelContent {
  readonly rows: Rows
  readonly title: string
  readonly author: string
}

/** Two levels with the same text here are the same work. */
export const contentOf = ({ rows, title, author }: LevelContent): string => JSON.stringify([rows, title, author])

export const blankLevel = (author = ''): LevelContent => ({ rows: padRows(EMPTY_ROOM), title: '', author })

export const isBlank = (level: LevelContent): boolean => contentOf(level) === contentOf(blankLevel(level.author))
