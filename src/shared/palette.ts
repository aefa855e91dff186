/** CSS reads these colours as `--name`, and the art mixes all of its shades from them. */
export const PALETTE = {
  ink: '#0b0e1d',
  deep: '#121631',
  panel: '#1b2042',
  line: '#323a6b',
  stone: '#5b659c',
  muted: '#a6aed8',
  text: '#f3f4ff',
  red: '#ff6b7d',
  orange: '#ff9a52',
  gold: '#ffd166',
  green: '#62dc96',
  leaf: '#2c9463',
  cyan: '#58d5f5',
  blue: '#6a92ff',
  violet: '#b78fff',
  pink: '#ff8fc8',
  wood: '#c98b4e',
} as const

export type ColourName = keyof typeof PALETTE
export type Palette = Readonly<Record<ColourName, string>>

export const HIGH_CONTRAST_PALETTE: Palette = {
  ink: '#000000',
  deep: '#04050a',
  panel: '#0a0c16',
  line: '#444d82',
  stone: '#aab3e6',
  muted: '#e4e8ff',
  text: '#ffffff',
  red: '#ff7585',
  orange: '#ffa94d',
  gold: '#fff066',
  green: '#6bffa8',
  leaf: '#3fce86',
  cyan: '#7df0ff',
  blue: '#7fa3ff',
  violet: '#d2b3ff',
  pink: '#ffa8d8',
  wood: '#f2b262',
}

/** Returns the colour that lies `amount` (0 to 1) of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16)
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - amount) + channel(to, at) * amount))
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}
