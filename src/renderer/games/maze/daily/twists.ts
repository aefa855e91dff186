import type { Challenge } from '#engine/daily'
import type { Numbers } from '#engine/mode'
import { DEFAULT_OPTIONS } from '../maker/options'

const custom = (options: Numbers): Challenge => ({
  mode: 'custom',
  options: { ...DEFAULT_OPTIONS, width: 14, height: 10, ...options },
})

export const TWISTS = {
  lantern: custom({ dark: 1, width: 12, height: 9, loops: 15 }),
  'locked-up': custom({ keys: 1, algorithm: 2, loops: 10 }),
  'thin-ice': custom({ ice: 1, loops: 20 }),
  hunted: custom({ hunter: 1, width: 10, height: 8, loops: 25 }),
  portals: custom({ portals: 1, outline: 1, width: 14, height: 12 }),
  bridges: custom({ bridges: 1, algorithm: 0, loops: 5 }),
  switches: custom({ switches: 1, algorithm: 3, loops: 10 }),
  'grand-tour': custom({ keys: 1, ice: 1, portals: 1, bridges: 1, width: 16, height: 11, loops: 10 }),
}

export const firstDaily = (day: number): Challenge =>
  custom({
    algorithm: day % 6,
    dark: Number(day % 5 === 0),
    keys: day % 2,
    ice: Number(day % 3 === 0),
    portals: Number(day % 4 === 0),
  })
