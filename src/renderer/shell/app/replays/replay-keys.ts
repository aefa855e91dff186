import type { Result } from '#shared/stored/results'
import type { ModeRef } from '../runs/modes'

const asFileName = (id: string): string => id.toLowerCase().replaceAll(/[^a-z0-9]+/g, '-')

export const replayKey = (result: Pick<Result, 'id'>): string => `replays/${asFileName(result.id)}.qreplay`

export const STAR_FILES = 'library/star.'

/** A star is an empty file, so that the stars of two devices merge. */
export const starKey = (result: Pick<Result, 'id'>): string => `${STAR_FILES}${asFileName(result.id)}.gz`

export const racedReplayKey = ({ game, mode }: ModeRef): string => `replays/rival-${game}-${mode}.qreplay`
