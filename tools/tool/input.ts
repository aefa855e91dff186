import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import * as v from 'valibot'
import { decodeText } from '#shared/decode-text'

/** These are a command's options as they were typed, by name. */
export type Options = Readonly<Record<string, string | undefined>>

/** A usage error is one that the user can put right. It is printed as one line, without a stack. */
export class UsageError extends Error {}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

/** Resolves a path from the folder in which the user typed the command, since npm runs scripts in the project's root. */
export const pathOf = (argument: string): string => resolve(process.env.INIT_CWD ?? '.', argument)

export function reasonOfFileError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException
  return REASONS[code] ?? message
}

export function readBytes(file: string): Uint8Array {
  try {
    return readFileSync(file)
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${reasonOfFileError(error)}.`)
  }
}

/** Reads a file that holds a JSON list of cases. `kind` names them in the message for any other file. */
export function readJsonList<Case>(file: string, schema: v.GenericSchema<unknown, Case>, kind: string): Case[] {
  const cases = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(schema)), decodeText(readBytes(file)))
  if (cases.success) return cases.output
  const [issue] = cases.issues
  throw new UsageError(
    `${file} is not a JSON list of ${kind}: ${v.getDotPath(issue) ?? 'at the top'}: ${issue.message}`,
  )
}
