/** A key or a pad's button, by its position. */
export interface Press {
  readonly button: string
  readonly time: number
  /** It has been down for a while, and this is its auto-repeat. */
  readonly repeat?: boolean
}
