import { messages } from '#engine/locale'

/** Names an assist. In a mode that is itself called Practice, "practice" would tell the player nothing. */
export function assistName(assist: string, mode: string): string {
  const names: Readonly<Record<string, string>> = messages().assists
  return assist === mode ? messages().assists.unranked : (names[assist] ?? assist)
}
