import { fail, failed, succeed, type Result, type Setup, type Size } from '@gridops/engine';
import { largestScreenSide } from '../table';
import { battleship, versus } from './battleship';
import { duel } from './duel';
import { minesweeper } from './minesweeper';
import type { GameName, GameSettings, Place, Setting, Values } from './setting';
import { solitaire } from './solitaire';
import { parse, valueIn, writeTo } from './values';

// All of a game's settings, between a setup and what a player gives.

/** Give each only its own game's configs. */
export const games = { minesweeper, duel, battleship, versus, solitaire } satisfies Record<
  GameName,
  unknown
> as Readonly<Record<GameName, GameSettings>>;

export const gameNames = Object.keys(games) as GameName[];

export const isIn = (place: Place, { places = ['flag', 'form', 'address'] }: Setting): boolean =>
  places.includes(place);

export const settingsIn = (place: Place, game: GameName): Setting[] =>
  games[game].settings.filter((setting) => isIn(place, setting) && (setting.game ?? game) === game);

/** The values that come nearest to a setup. */
export const valuesIn = (place: Place, { game, config }: Setup): Values =>
  Object.fromEntries(
    settingsIn(place, game).map((setting) => [setting.key, valueIn(config, setting)]),
  );

/** The settings that mean something, once values are laid over a setup. */
export function applyingIn(place: Place, setup: Setup, values: Values): Setting[] {
  const own = Object.entries(valuesIn(place, setup));
  const all = Object.fromEntries(own.map(([key, value]) => [key, values[key] ?? value]));
  return settingsIn(place, setup.game).filter((setting) => setting.applies?.(all) ?? true);
}

/** A setup with values laid over it, for the engine to check. An error has the `field` at fault. */
export function vary(place: Place, setup: Setup, values: Values): Result<Setup> {
  // A form keeps the values that it hides, but every flag was typed on purpose.
  const settings =
    place === 'flag' ? settingsIn(place, setup.game) : applyingIn(place, setup, values);
  let { config } = setup;
  for (const setting of settings) {
    const value = values[setting.key] ?? setting.unsaid?.[place];
    if (value === undefined) continue;
    const hasRange = setting.kind === 'number' && place !== 'flag';
    const parsed = parse(setting, value, hasRange ? setting.range?.(config) : undefined);
    const written = failed(parsed) ? parsed : writeTo(config, setting, parsed.right);
    if (failed(written)) return fail(written.left.code, written.left.message, setting.key);
    config = written.right;
  }
  return succeed({ game: setup.game, config } as Setup);
}

/** What the values of a custom game are laid over. */
export const plainSetup = (game: GameName): Setup =>
  ({ game, config: games[game].custom?.plain }) as Setup;

/** The engine's check of a custom game. Only a deal finds whether a search will succeed. */
export function checked(setup: Result<Setup>): Result<Setup> {
  if (failed(setup)) return setup;
  const { game, config } = setup.right;
  const rules = games[game].custom?.check(config) ?? succeed(config);
  return failed(rules) ? rules : succeed({ game, config: rules.right } as Setup);
}

/** The size of one board of a setup, which may be unchecked. */
export function boardSizeOf({ game, config }: Setup): Size {
  const { width, height } = games[game].sizeOf(config);
  return { width, height };
}

/** Refuses a board that is too large to draw, before any work goes into dealing it. */
export function checkScreenSize<Of extends Setup>(setup: Of): Result<Of> {
  const { width, height } = boardSizeOf(setup);
  return width > largestScreenSide || height > largestScreenSide
    ? fail('too-large', `A board on screen has at most ${largestScreenSide} cells a side.`)
    : succeed(setup);
}
