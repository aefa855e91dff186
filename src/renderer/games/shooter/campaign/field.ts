import { FIELD } from '../rules/tuning'

export const MIDDLE = FIELD.width / 2
/** The ground moves down the field at this speed. */
export const SCROLL_SPEED = 70
/** Whatever stands on the ground appears this far above the field, so that it scrolls in whole. */
export const GROUND_START = -175
