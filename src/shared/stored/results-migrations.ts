import { isFields, type Fields, type Migration } from './document'

/** In version 1, a result's `table` joined the values of these options, in this order. */
const VERSION_1_OPTIONS: Readonly<Record<string, readonly string[]>> = {
  'blocks.zen': ['minutes'],
  'blocks.dig': ['rows'],
  'blocks.versus': ['strength'],
  'sokoban.endless': ['difficulty'],
  'maze.custom': ['width', 'height'],
  'shooter.campaign': ['difficulty'],
  'shooter.practice': ['part', 'difficulty'],
}

function nameTable({ table, ...result }: Fields): Fields {
  if (typeof table !== 'string') return result
  const names = VERSION_1_OPTIONS[`${String(result.game)}.${String(result.mode)}`] ?? []
  const values = table === '' ? [] : table.split('-')
  const isBoard = result.set !== undefined || result.level !== undefined
  const isOptions = !isBoard && values.length === names.length && values.every((value) => /^\d+$/.test(value))
  const options = Object.fromEntries(isOptions ? names.map((name, index) => [name, Number(values[index])]) : [])
  // A table that fits no options is kept as a board, so that it stays apart from the others.
  return Object.assign(result, { rules: 1, options }, isOptions ? undefined : { board: table })
}

/** Version 2 replaces each result's `table` by its board or its named options, and adds the rules' version. */
export const nameTables: Migration = (fields) => ({
  ...fields,
  results: Array.isArray(fields.results)
    ? fields.results.map((result: unknown) => (isFields(result) ? nameTable(result) : result))
    : fields.results,
})
