import { lookup } from 'bcp-47-match'

export const LANGUAGES = ['en', 'zh-CN', 'pt-BR', 'sw'] as const
export type Language = (typeof LANGUAGES)[number]

/** Every language must have a `T`, so that a missing translation fails the type check. */
export type Localised<T> = Readonly<Record<Language, T>>

export const LANGUAGE_NAMES: Localised<string> = {
  en: 'English',
  'zh-CN': '简体中文',
  'pt-BR': 'Português',
  sw: 'Kiswahili',
}

/** Each catalogue serves every region and script of its language. */
const CATALOGUES: Readonly<Record<string, Language>> = Object.fromEntries(
  LANGUAGES.map((tag) => [tag.replace(/-.*/, ''), tag]),
)

/** Returns the catalogue for the first of the preferred tags that has one. A tag may be in POSIX form, as `pt_BR`. */
export function matchLanguage(preferred: readonly string[]): Language | undefined {
  const tags = preferred.filter(Boolean).map((tag) => tag.replaceAll('_', '-'))
  return CATALOGUES[lookup(Object.keys(CATALOGUES), tags) ?? '']
}
