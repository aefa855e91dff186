import type { App } from '../app/create-app'

const CHARACTER_KEY = /^(Key|Bracket|Intl)|^(Semicolon|Quote|Comma|Period|Slash|Backslash|Backquote|Minus|Equal)$/

type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } }

/** Learns what is printed on the keys. Chromium reports the layout, and other browsers reveal it one key at a time. */
export function followKeyLegends({ input: { keyLegends } }: App): void {
  function learn(legends: Iterable<readonly [string, string]>): void {
    const changed = [...legends].filter(
      ([code, legend]) => CHARACTER_KEY.test(code) && /^\S$/u.test(legend) && keyLegends.peek().get(code) !== legend,
    )
    if (changed.length > 0) keyLegends.value = new Map([...keyLegends.peek(), ...changed])
  }
  const readLayout = (): void => void (navigator as WithKeyboard).keyboard?.getLayoutMap().then(learn, () => {})
  readLayout()
  addEventListener('focus', readLayout)
  addEventListener(
    'keydown',
    ({ code, key, shiftKey, altKey }) => shiftKey || altKey || learn([[code, key.toLowerCase()]]),
    { capture: true },
  )
}
