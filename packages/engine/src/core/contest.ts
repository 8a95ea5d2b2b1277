import * as v from 'valibot';
import { opponentOf, type Player, type Viewer } from './game';
import { strengths, type Strength } from './odds';
import { randomStream } from './random';

/** The settings that every game for two has. */
export interface ContestRules {
  /** Who starts, or `null` to let the seed pick. */
  readonly first: Player | null;
  /** The strength of the computer that plays as player 1, or `null` where both sides are people. */
  readonly computer: Strength | null;
}

/** How a game for two ended. */
export interface Outcome<Reason extends string = string> {
  /** `null` in a draw. */
  readonly winner: Player | null;
  readonly reason: Reason;
}

/** A finished game for two as one viewer sees it. For a spectator it is just `over`. */
export type Verdict = 'won' | 'lost' | 'drawn' | 'over';

export function verdictFor(viewer: Viewer, { winner }: Outcome): Verdict {
  if (winner === null) return 'drawn';
  if (viewer === 'spectator') return 'over';
  return winner === viewer ? 'won' : 'lost';
}

/** The player with more of something, or `null` if they are level. */
export function leader(ofPlayer0: number, ofPlayer1: number): Player | null {
  if (ofPlayer0 === ofPlayer1) return null;
  return ofPlayer0 > ofPlayer1 ? 0 : 1;
}

export function firstPlayer({ first }: ContestRules, seed: string): Player {
  return first ?? (randomStream(seed, 'first').below(2) === 0 ? 0 : 1);
}

export function computerIn({ computer }: Partial<ContestRules>): Strength | null {
  return computer ?? null;
}

/** The config for a rematch. */
export function otherPlayerFirst<Config>(view: { config: Config; first: Player }): Config {
  return { ...view.config, first: opponentOf(view.first) };
}

/** Anything but a player's number gets a spectator's view, which holds no secret. */
export function asViewer(viewer: unknown): Viewer {
  return viewer === 0 || viewer === 1 ? viewer : 'spectator';
}

/** @internal */
type Setting<T> = v.OptionalSchema<v.GenericSchema<T | null>, null>;

/** The schema entries of {@link ContestRules}. @internal */
export function contestEntries(): { first: Setting<Player>; computer: Setting<Strength> } {
  return {
    first: v.optional(v.nullable(v.picklist([0, 1])), null),
    computer: v.optional(v.nullable(v.picklist(strengths)), null),
  };
}
