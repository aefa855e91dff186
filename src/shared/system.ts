export type System = 'mac' | 'windows' | 'linux'

/** Tells the system from Node's `process.platform` or a browser's `navigator.platform`. */
export function systemOf(platform: string): System {
  if (/^(darwin|mac|ip)/i.test(platform)) return 'mac'
  return /^win/i.test(platform) ? 'windows' : 'linux'
}
