import type { SettingItem } from '#engine/backup/merge-settings'
import { localised, messages } from '#engine/locale'
import { GAMES, isGameId } from '#shared/games'
import { gameOf } from '../../../games'
import { actionLabel } from '../../app/bindings'

/** Returns a setting's name as the player knows it. */
export function settingName({ field, name = '' }: SettingItem): string {
  const [game = '', ...path] = name.split('.')
  const item = path.at(-1) ?? name
  const labels: Readonly<Record<string, string>> = messages().settings
  if (!isGameId(game)) return labels[field] ?? name
  const label = field === 'bindings' ? actionLabel(game, item) : (localised(gameOf(game).text).labels[item] ?? item)
  return `${label} (${localised(GAMES[game].title)})`
}
