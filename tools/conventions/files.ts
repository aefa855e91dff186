import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name))

/** Returns the first group of each match of a pattern in a file. */
export const matchesIn = (file: string, pattern: RegExp): string[] =>
  Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, group]) => group!)

export const SOURCE_FILES = ['src', 'tools', 'e2e'].flatMap((folder) => filesIn(folder, /\.tsx?$/))
