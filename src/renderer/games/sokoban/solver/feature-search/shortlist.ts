/** Keeps the few items with the lowest keys, of all that it is offered. */
export class Shortlist {
  readonly items: Int32Array
  count = 0
  readonly #keys: Float64Array

  constructor(length: number) {
    this.items = new Int32Array(length)
    this.#keys = new Float64Array(length)
  }

  offer(item: number, key: number): void {
    const { items } = this
    const keys = this.#keys
    if (this.count < items.length) this.count++
    else if (key >= keys[this.count - 1]!) return
    let at = this.count - 1
    for (; at > 0 && keys[at - 1]! > key; at--) {
      keys[at] = keys[at - 1]!
      items[at] = items[at - 1]!
    }
    keys[at] = key
    items[at] = item
  }
}
