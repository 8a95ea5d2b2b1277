import { setups, type GameRecord, type Preset, type Result } from '@gridops/engine';
import { dealOf, levelAt, levelParameters, type Level } from '@gridops/table';
import type { Route } from '../../kit/route';

export const playAddress = (name: Level['name'], parameters: readonly string[]): string =>
  `#/play/${name}${parameters.length > 0 ? '?' : ''}${parameters.join('&')}`;

/** The address at which a level is played, from a fresh seed unless `more` gives one. */
export const addressOf = (level: Level, more: readonly string[] = []): string =>
  playAddress(level.name, [...levelParameters(level), ...more]);

/** The address of another level. Within one game it keeps the options. */
export const addressFrom = ({ setup }: Level, name: Preset): string =>
  addressOf({ name, setup: setups[name].game === setup.game ? setup : setups[name] });

/** The address that deals a recorded game again, if it is a game that an address can describe. */
export function dealAddress(record: GameRecord): string | null {
  const deal = dealOf(record);
  return deal && playAddress(deal.name, deal.parameters);
}

/** Reads the level in a `#/play/…` address. */
export const readLevel = ({ path: [, name = ''], query }: Route): Result<Level> =>
  levelAt(name, query);
