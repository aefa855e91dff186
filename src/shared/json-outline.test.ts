import fc from 'fast-check'
import { strFromU8, strToU8 } from 'fflate'
import { expect, test } from 'vitest'
import { outlineOf } from './json-outline'

test('each field’s text is found, whatever its strings hold and however it is spaced', () => {
  const anyObject = fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.jsonValue())
  fc.assert(
    fc.property(anyObject, fc.nat(2), (object, indent) => {
      const json = JSON.stringify(object, undefined, indent)
      const fields = [...outlineOf(strToU8(json), Infinity)!]
      const found = Object.fromEntries(fields.map(([name, { text }]) => [name, JSON.parse(strFromU8(text))]))
      expect(found).toEqual(JSON.parse(json))
    }),
  )
})

test('a list’s items are counted, and the parts are limited', () => {
  const json = strToU8('{"list":[1,"2,\\",",3],"next":[]}')
  expect(outlineOf(json, 6)?.get('list')?.items).toBe(3)
  expect(outlineOf(json, 5)).toBeUndefined()
})
