import { signal } from '@preact/signals'

/** What is printed on each key of the player's keyboard, by its position, as far as it is known. */
export const keyLegends = signal<ReadonlyMap<string, string>>(new Map())

const CHARACTER_KEY = /^(Key|Bracket|Intl)|^(Semicolon|Quote|Comma|Period|Slash|Backslash|Backquote|Minus|Equal)$/

type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } }

function learn(legends: Iterable<readonly [string, string]>): void {
  const news = [...legends].filter(
    ([code, legend]) => CHARACTER_KEY.test(code) && /^\S$/u.test(legend) && keyLegends.peek().get(code) !== legend,
  )
  if (news.length > 0) keyLegends.value = new Map([...keyLegends.peek(), ...news])
}

/** Chromium tells the layout. Other browsers give it away one key at a time. */
export function followLayout(): void {
  const ask = (): void => void (navigator as WithKeyboard).keyboard?.getLayoutMap().then(learn, () => {})
  ask()
  addEventListener('focus', ask)
  addEventListener(
    'keydown',
    ({ code, key, shiftKey, altKey }) => shiftKey || altKey || learn([[code, key.toLowerCase()]]),
    { capture: true },
  )
}
