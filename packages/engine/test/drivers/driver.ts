import type { GameTypes, Viewer } from '../../src';

/** Chooses one of some options, as the script of a run dictates. */
export type Pick = <Option>(options: readonly Option[]) => Option;

/** Makes an action for a game that is not over, at the time `at`. It may look at the secrets. */
export type Mover<T extends GameTypes> = (state: T['state'], pick: Pick, at: number) => T['action'];

/** An action that a game accepted, and what came of it. */
export interface AcceptedAction<T extends GameTypes> {
  readonly before: T['state'];
  readonly action: T['action'];
  readonly events: readonly T['event'][];
  readonly after: T['state'];
}

/** All that the shared properties know of one game. */
export interface Driver<T extends GameTypes, Ending extends string = string> {
  /** Presets, and small boards that between them use every house rule. */
  readonly configs: readonly T['config'][];
  /** Every event, with the fields that it may tell everyone. */
  readonly events: Readonly<Record<T['event']['type'], readonly string[]>>;
  /** Every ending, with a way to play toward it. For the win, that is `good`. */
  readonly endings: Readonly<Record<Ending, Mover<T>>>;
  endingOf(state: T['state']): Ending | null;

  /** A move toward a win, which the game must accept. */
  readonly good: Mover<T>;
  /** A well-formed move with no plan behind it, which the game may accept or refuse. */
  readonly aimless: Mover<T>;
  /** A move that the game must refuse. */
  readonly illegal: Mover<T>;

  /** Whether undo stops at this step. It is judged from the rules, not by comparing views as undo does. */
  isMove(step: AcceptedAction<T>): boolean;
  /** A state with nonsense in place of all that the viewer may not know, apart from the seed. */
  withoutSecrets(state: T['state'], viewer: Viewer): T['state'];
  /** The state before a step, with other secrets that fit all that the viewer has been told after it. */
  withOtherSecrets(step: AcceptedAction<T>, viewer: Viewer): T['state'];
}
