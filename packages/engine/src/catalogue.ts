import { presets as shipPresets } from './battleship/presets';
import { solo as battleship, type SoloTypes } from './battleship/solo/game';
import { versus, type VersusTypes } from './battleship/versus/game';
import { opponentOf, type Game, type GameTypes } from './core/game';
import { fail, succeed, type Result } from './core/result';
import { sameData } from './core/same-data';
import { quote } from './core/text';
import { timeControls } from './minesweeper/duel/config';
import { duel, type DuelTypes } from './minesweeper/duel/game';
import { solo as minesweeper, type SoloTypes as MinesweeperTypes } from './minesweeper/game';
import { presets as minePresets } from './minesweeper/presets';

/** The types of any of the engine's four games. */
export type BuiltIn = MinesweeperTypes | DuelTypes | SoloTypes | VersusTypes;

/** The types of the game that a setup, record or view is of. */
export type TypesOf<Of extends { readonly game: string }> = Extract<
  BuiltIn,
  { view: { game: Of['game'] } }
>;

/** A view of any of the four games. Its `game` says which. */
export type AnyView = BuiltIn['view'];

/** An event from any of the four games. */
export type AnyEvent = BuiltIn['event'];

/** What to play: the name of a game, and a config for it. Every record and view is also a setup. */
export type Setup<T extends GameTypes = BuiltIn> = T extends GameTypes
  ? { readonly game: T['view']['game']; readonly config: T['config'] }
  : never;

const games: readonly Game<BuiltIn>[] = [minesweeper, duel, battleship, versus];

export function findGame(name: unknown): Game<BuiltIn> | undefined {
  return games.find((game) => game.name === name);
}

/** Every preset of every game, by name. */
export const setups = {
  beginner: { game: 'minesweeper', config: minePresets.beginner },
  intermediate: { game: 'minesweeper', config: minePresets.intermediate },
  advanced: { game: 'minesweeper', config: minePresets.advanced },
  expert: { game: 'minesweeper', config: minePresets.expert },
  extreme: { game: 'minesweeper', config: minePresets.extreme },
  duel: { game: 'duel', config: { board: minePresets.intermediate, clock: timeControls['3+2'] } },
  sonar: { game: 'battleship', config: shipPresets.sonar },
  'sonar-easy': { game: 'battleship', config: shipPresets['sonar-easy'] },
  salvo: { game: 'battleship', config: shipPresets.salvo },
  'salvo-long': { game: 'battleship', config: shipPresets['salvo-long'] },
  classic: { game: 'versus', config: shipPresets.classic },
  'salvo-versus': { game: 'versus', config: shipPresets['salvo-versus'] },
} as const;

/** The name of a preset of any game. */
export type Preset = keyof typeof setups;

/** The names of all the presets, in the order of a menu. */
export const presetNames = /* @__PURE__ */ Object.keys(setups) as readonly Preset[];

/** Reads a preset's name as a person typed it, in any letter case. */
export function parsePreset(text: string): Result<Preset> {
  if (typeof text !== 'string') return fail('invalid-config', 'A preset must be named in text.');
  const name = text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const preset = presetNames.find((known) => known === name);
  if (preset) return succeed(preset);
  return fail(
    'invalid-config',
    `There is no preset ${quote(text)}. Choose from: ${presetNames.join(', ')}.`,
  );
}

/**
 * The preset that a view, or the record of a match, is a game of, or `null` for a custom game. Who starts and who plays
 * make no difference, and every duel is `duel`.
 */
export function presetOf(setup: Setup): Preset | null {
  if (setup.game === 'duel') return 'duel';
  const config =
    setup.game === 'versus' ? { ...setup.config, first: null, computer: null } : setup.config;
  return (
    presetNames.find(
      (name) => setups[name].game === setup.game && sameData(setups[name].config, config),
    ) ?? null
  );
}

/** The setup for playing again, with a new seed. In a game for two, the other player starts. */
export function rematchOf<View extends AnyView>(view: View): Setup<TypesOf<View>> {
  const swap = 'first' in view && { first: opponentOf(view.first) };
  return { game: view.game, config: { ...view.config, ...swap } } as Setup<TypesOf<View>>;
}
