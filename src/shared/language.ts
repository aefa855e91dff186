export const LANGUAGES = ['en', 'zh-CN', 'pt-BR', 'sw'] as const
export type Language = (typeof LANGUAGES)[number]

/** One `T` for each language, so that a missing translation fails the type check. */
export type Localised<T> = Readonly<Record<Language, T>>

export const LANGUAGE_NAMES: Localised<string> = {
  en: 'English',
  'zh-CN': '简体中文',
  'pt-BR': 'Português',
  sw: 'Kiswahili',
}

/** The first of the preferred tags that we have a catalogue for, matched by its language alone. */
export function matchLanguage(preferred: readonly string[]): Language | undefined {
  const primary = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0]
  return preferred.flatMap((tag) => LANGUAGES.filter((ours) => primary(ours) === primary(tag)))[0]
}
