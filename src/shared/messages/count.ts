import type { Language } from '../language'

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string }

/** Returns a catalogue's way to count things, in which `#` in the right plural form becomes the number. */
export function counter(language: Language): (amount: number, forms: Forms) => string {
  return (amount, forms) =>
    (forms[new Intl.PluralRules(language).select(amount)] ?? forms.other).replace('#', amount.toLocaleString(language))
}
