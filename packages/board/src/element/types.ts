import type { AnyEvent, GameRecord } from '@gridops/engine';

/** The `detail` of `gridops-move`, which follows each move by the player or the computer. */
export interface MoveDetail {
  /** The move as it was recorded. In a game for two, its `player` is 1 for the computer. */
  readonly action: GameRecord['actions'][number];
  /** What the move did, as the engine tells it: for sounds. */
  readonly events: readonly AnyEvent[];
  /** The game so far, this move included. */
  readonly record: GameRecord;
}

/** The `detail` of `gridops-end`. */
export interface EndDetail {
  readonly status: 'won' | 'lost' | 'drawn';
  /** Milliseconds, points or shots, as the game counts, or `null` where it gives no score. */
  readonly score: number | null;
  /** Those of the last move, or of time running out, which is no move. */
  readonly events: readonly AnyEvent[];
  readonly record: GameRecord;
}

/**
 * `<gridops-game>`. Each property but `record` is the attribute of its name, and changing any but
 * `theme` starts a new game.
 */
export interface GameElement extends HTMLElement {
  /** The name of one of the engine's presets. `beginner` by default. */
  preset: string | null;
  /** Deals the first game. Without it, and for each game after, the seed is a fresh one. */
  seed: string | null;
  /** Settings to lay over the preset's, as JSON. An object is taken too. */
  get config(): string | null;
  set config(settings: string | object | null);
  /** In a game for two, the opponent: `easy` by default, `medium` or `hard`. */
  computer: string | null;
  /** A share code, or a link that ends in one, to step through in place of a game to play. */
  code: string | null;
  /** `light` by default, `dark`, `classic` or `contrast`. */
  theme: string | null;
  /** For a minefield: `question-marks`, `flag-chord` or both, parted by a space. */
  options: string | null;
  /**
   * The game on show, or `null` while there is none. Set it to a record, or to its JSON, to carry on
   * from there. Setting nothing changes nothing.
   */
  get record(): GameRecord | null;
  set record(record: GameRecord | string | null | undefined);
}

declare global {
  interface HTMLElementTagNameMap {
    'gridops-game': GameElement;
  }

  // Both bubble, so they can be heard on any ancestor.
  interface GlobalEventHandlersEventMap {
    'gridops-move': CustomEvent<MoveDetail>;
    'gridops-end': CustomEvent<EndDetail>;
  }
}
