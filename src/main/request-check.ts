import * as v from 'valibot'
import { REQUESTS, type RequestName } from '#shared/ipc'

interface Frame {
  readonly url: string
}

const RequestNameSchema = v.picklist(Object.keys(REQUESTS) as RequestName[])

/** Throws unless the message comes from the window's own top frame, showing our page, and has a known shape. */
export function checkRequest(
  { senderFrame, name, args }: { senderFrame: Frame | null; name: unknown; args: unknown },
  trusted: { frame: Frame; url: string },
): { name: RequestName; args: unknown[] } {
  if (senderFrame !== trusted.frame || senderFrame.url !== trusted.url) throw new Error('Refused: unknown sender')
  if (!v.is(RequestNameSchema, name)) throw new Error('Refused: unknown request')
  const parsed = v.safeParse(REQUESTS[name], args)
  if (!parsed.success) throw new Error(`Refused: bad arguments for ${name}: ${parsed.issues[0].message}`)
  return { name, args: parsed.output }
}
