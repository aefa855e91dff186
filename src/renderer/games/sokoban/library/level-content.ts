import { hashText } from '#engine/rules/hash'
import type { Rows } from '../levels/rows'

export interface LevelContent {
  readonly rows: Rows
  readonly title: string
  readonly author: string
}

/** Returns a text that is equal for two levels only if their rows, titles and authors are. */
export const contentOf = ({ rows, title, author }: LevelContent): string => JSON.stringify([rows, title, author])

/** A version changes whenever a level does. A level that is missing has an empty one. */
export const versionOf = (level: LevelContent | undefined): string => (level ? hashText(contentOf(level)) : '')

const EMPTY_ROOM: Rows = ['##########', ...Array<string>(6).fill('#        #'), '##########']

export const blankLevel = (author = ''): LevelContent => ({ rows: EMPTY_ROOM, title: '', author })

export const isBlank = (level: LevelContent): boolean => contentOf(level) === contentOf(blankLevel(level.author))
