/** A race is led by whoever has the best value of this name. */
export interface RaceMeasure {
  readonly by: string
  readonly best: 'highest' | 'lowest'
}

/** Probes read what a replay's timeline and a race need from a run. They lie beside the rules, for a worker to load. */
export interface ReplayProbes<State = unknown, GameEvent = unknown> {
  /** Returns whether a replay's timeline marks an event. */
  isNotable(event: GameEvent): boolean
  /** Returns where the player is, in a game that shows a raced replay as a ghost. */
  ghostOf?(this: void, state: State): number
  /** These say who is ahead in a race against a replay, for each real-time mode. */
  readonly races?: Readonly<Record<string, RaceMeasure>>
}
