import { battleshipEntry, versusEntry } from './battleship/entries';
import type { SoloTypes } from './battleship/solo';
import type { VersusTypes } from './battleship/versus';
import type { CatalogueEntry } from './core/entry';
import type { GameTypes } from './core/game';
import type { Strength } from './core/odds';
import { sameData } from './core/same-data';
import { duelEntry, minesweeperEntry } from './minesweeper/entries';
import type { DuelTypes } from './minesweeper/duel';
import type { SoloTypes as MinesweeperTypes } from './minesweeper/game';
import { presetNames, setups, type Preset } from './presets';
import { solitaireEntry } from './solitaire/entry';
import type { SoloTypes as SolitaireTypes } from './solitaire/game';

/** The types of any of the engine's games. A later version may add to them, so give a switch a default. */
export type BuiltIn = MinesweeperTypes | DuelTypes | SoloTypes | VersusTypes | SolitaireTypes;

/** The types of the game that a setup, record or view is of. */
export type TypesOf<Of extends { readonly game: string }> = Extract<
  BuiltIn,
  { view: { game: Of['game'] } }
>;

/** A view of any of the engine's games. Its `game` says which. */
export type AnyView = BuiltIn['view'];

/** An event from any of the engine's games. */
export type AnyEvent = BuiltIn['event'];

/** What to play: the name of a game, and a config for it. Every record and view is also a setup. */
export type Setup<T extends GameTypes = BuiltIn> = T extends GameTypes
  ? { readonly game: T['view']['game']; readonly config: T['config'] }
  : never;

const entries: { readonly [T in BuiltIn as T['view']['game']]: CatalogueEntry<T> } = {
  minesweeper: minesweeperEntry,
  duel: duelEntry,
  battleship: battleshipEntry,
  versus: versusEntry,
  solitaire: solitaireEntry,
};

/** The entry of the game with this name, if it is one of the engine's. */
export function entryOf(name: string): CatalogueEntry<BuiltIn> | undefined {
  return Object.hasOwn(entries, name) ? entries[name as Setup['game']] : undefined;
}

/** What a table or a lobby needs to know of a setup, whichever game it is of. */
export interface Traits {
  readonly players: 1 | 2;
  /** Whether each action carries its time. */
  readonly timed: boolean;
  /** The strength of the computer that plays as player 1, or `null` if it does not play. */
  readonly computer: Strength | null;
  /** Whether a player should be offered undo. Against a chess clock, they should not. */
  readonly undoable: boolean;
  /** Whether the seed deals the board. If not, the config brings its own. */
  readonly dealt: boolean;
}

/**
 * The traits of a game, without starting a match.
 *
 * @param setup A setup, record or view.
 */
export function traitsOf({ game, config }: Setup): Traits {
  const entry = entryOf(game);
  return {
    players: entry?.game.players ?? 1,
    timed: entry?.game.timed ?? false,
    computer: entry?.computerIn?.(config) ?? null,
    undoable: entry?.undoable ?? true,
    dealt: entry?.isDealt?.(config) ?? true,
  };
}

/**
 * The preset that a view or a record is a game of, or `null` for a custom game. Who starts and who
 * plays make no difference, and every duel is `duel`.
 */
export function presetOf(setup: Setup): Preset | null {
  const { game, config } = setup;
  // A view keeps a given board out of its config, and says only that there is one.
  if ('given' in setup) return null;
  const matches = (preset: Setup['config']): boolean =>
    entryOf(game)?.matchesPreset?.(config, preset) ?? sameData(preset, config);
  return (
    presetNames.find((name) => setups[name].game === game && matches(setups[name].config)) ?? null
  );
}

/** The setup for playing again, with a new seed. In a game for two, the other player starts. */
export function rematchOf<View extends AnyView>(view: View): Setup<TypesOf<View>> {
  const config = entryOf(view.game)?.rematch?.(view) ?? { ...view.config };
  return { game: view.game, config } as Setup<TypesOf<View>>;
}
