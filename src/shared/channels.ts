// These names stand apart from the contract in `ipc.ts`, so that the preload script does not carry its schemas.
export const REQUEST_CHANNEL = 'quarterless:request'
export const PUSH_CHANNEL = 'quarterless:push'
