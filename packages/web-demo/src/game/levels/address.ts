import {
  fail,
  failed,
  parsePreset,
  setups,
  succeed,
  type GameRecord,
  type Preset,
  type Result,
  type Setup,
} from '@gridops/engine';
import { definitionOf, gameNames } from '../games';
import type { Route } from '../../kit/route';
import type { Level } from '../games/level';

export const playAddress = (name: Level['name'], parameters: readonly string[]): string =>
  `#/play/${name}${parameters.length > 0 ? '?' : ''}${parameters.join('&')}`;

const optionParameters = (setup: Setup): string[] =>
  definitionOf(setup).levels?.optionParameters?.(setup) ?? [];

/** The address at which a level is played, from a fresh seed unless `more` gives one. */
export function addressOf(
  { name, setup }: Pick<Level, 'name' | 'setup'>,
  more: readonly string[] = [],
): string {
  const custom = name === 'custom' ? definitionOf(setup).levels?.customParameters?.(setup) : [];
  return playAddress(name, [...(custom ?? []), ...optionParameters(setup), ...more]);
}

/** The address of another level. Within one game it keeps the options, such as no-guess. */
export function addressFrom({ setup }: Level, name: Preset): string {
  return playAddress(name, setups[name].game === setup.game ? optionParameters(setup) : []);
}

/** The address that deals a recorded game again, if it is a game that an address can describe. */
export function dealAddress(record: GameRecord): string | null {
  const { levels } = definitionOf(record);
  const name = levels?.nameOf(record);
  if (!name) return null;
  const more = levels?.dealParameters?.(record) ?? [];
  return addressOf({ name, setup: record }, [`seed=${encodeURIComponent(record.seed)}`, ...more]);
}

/** A custom game is Minesweeper unless its address names another. */
function readCustom(query: URLSearchParams): Result<Setup> {
  const game = gameNames.find((name) => name === (query.get('game') ?? 'minesweeper'));
  const setup = game && definitionOf({ game }).levels?.readCustom?.(query);
  return setup ?? fail('invalid-config', 'It names no game that can be customised.');
}

/** Reads the level in a `#/play/…` address. */
export function readLevel({ path: [, text = ''], query }: Route): Result<Level> {
  const named: Result<Level['name']> = text === 'custom' ? succeed('custom') : parsePreset(text);
  if (failed(named)) return named;
  const name = named.right;
  const setup: Result<Setup> = name === 'custom' ? readCustom(query) : succeed(setups[name]);
  if (failed(setup)) return setup;
  const { levels } = definitionOf(setup.right);
  if (!levels) return fail('invalid-config', `A ${name} is played online, from the lobby.`);
  const level = levels.read(setup.right, query);
  return failed(level)
    ? level
    : succeed({ ...level.right, name, seed: query.get('seed') ?? undefined });
}
