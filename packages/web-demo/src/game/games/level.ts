import type { Cell, Preset, Setup, Strength } from '@gridops/engine';

/** A game that an address asks for. */
export interface Level {
  readonly name: Preset | 'custom';
  readonly setup: Setup;
  /** The strength of the opponent, in a game for two. */
  readonly computer?: Strength;
  /** From a link that reproduces a game. */
  readonly seed?: string;
  /** Where that game was started, since a Minesweeper deal depends on it. */
  readonly start?: Cell;
}
