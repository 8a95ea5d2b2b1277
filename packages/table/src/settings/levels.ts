import {
  cellName,
  fail,
  failed,
  parseCell,
  parsePreset,
  presetNames,
  presetOf,
  setups,
  succeed,
  type Cell,
  type GameRecord,
  type Preset,
  type Result,
  type Setup,
} from '@gridops/engine';
import { packed, unpacked } from './drawings';
import { flagOf, type Place, type Setting, type Value, type Values } from './setting';
import { boardSizeOf, checked, gameNames, games, plainSetup, settingsIn, vary } from './setups';
import { valueIn } from './values';

/** A game that an address asks for, by a name and a query. */
export interface Level {
  readonly name: Preset | 'custom';
  readonly setup: Setup;
  /** From a link that reproduces a game. */
  readonly seed?: string;
  /** Where that game was started, since a Minesweeper deal depends on it. */
  readonly start?: Cell;
}

/** The game of a custom address that names none. */
const usualGame = 'minesweeper';

const parameterOf = (setting: Setting): string => setting.parameter ?? flagOf(setting);

function valueInQuery(query: URLSearchParams, setting: Setting): Value | undefined {
  const name = parameterOf(setting);
  if (setting.kind === 'switch')
    return query.has(`no-${name}`) ? false : query.has(name) || undefined;
  const text = query.get(name) ?? undefined;
  return text && setting.kind === 'drawing' ? unpacked(text) : text;
}

function spell(setting: Setting, value: Value): string {
  const name = parameterOf(setting);
  if (typeof value === 'boolean') return value ? name : `no-${name}`;
  if (setting.kind === 'drawing') return `${name}=${packed(value)}`;
  return `${name}=${encodeURIComponent(value).replaceAll('%2C', ',')}`;
}

/** The parameters for what differs from `base`. Kept games are found by address, so their order is fixed. */
function parametersIn(place: Place, { game, config }: Setup, base: Setup): string[] {
  return settingsIn(place, game)
    .filter((each) => each.leadsAddress ?? valueIn(config, each) !== valueIn(base.config, each))
    .sort((a, b) => Number(b.leadsAddress ?? false) - Number(a.leadsAddress ?? false))
    .map((setting) => spell(setting, valueIn(config, setting)));
}

/** The parameters of the address at which a level is played from a fresh seed. */
export function levelParameters({ name, setup }: Level): string[] {
  if (name !== 'custom') return parametersIn('option', setup, setups[name]);
  const plain = plainSetup(setup.game);
  return [
    ...(setup.game === usualGame ? [] : [`game=${setup.game}`]),
    ...parametersIn('address', setup, plain),
    ...parametersIn('option', setup, plain),
  ];
}

function baseOf(name: Level['name'], query: URLSearchParams): Result<Setup> {
  if (name !== 'custom') {
    return games[setups[name].game].custom
      ? succeed(setups[name])
      : fail('invalid-config', `A ${name} is played online, from the lobby.`);
  }
  const game = gameNames.find((known) => known === (query.get('game') ?? usualGame));
  return game && games[game].custom
    ? varyByQuery('address', succeed(plainSetup(game)), query)
    : fail('invalid-config', 'It names no game that can be customised.');
}

function varyByQuery(place: Place, setup: Result<Setup>, query: URLSearchParams): Result<Setup> {
  if (failed(setup)) return setup;
  const values: Values = Object.fromEntries(
    settingsIn(place, setup.right.game).map((each) => [each.key, valueInQuery(query, each)]),
  );
  return vary(place, setup.right, values);
}

/** Reads the level in an address, from its name and its query. */
export function levelAt(text: string, query: URLSearchParams): Result<Level> {
  const named = text === 'custom' ? succeed<Level['name']>(text) : parsePreset(text);
  if (failed(named)) return named;
  const name = named.right;
  const read = checked(
    varyByQuery('deal', varyByQuery('option', baseOf(name, query), query), query),
  );
  if (failed(read)) return read;

  const level = { name, setup: read.right, seed: query.get('seed') ?? undefined };
  const hasStart =
    level.seed !== undefined && games[level.setup.game].custom?.startOf !== undefined;
  const cell = hasStart ? query.get('start') : null;
  if (cell === null) return succeed(level);
  const start = parseCell(cell, boardSizeOf(level.setup));
  return failed(start) ? start : succeed({ ...level, start: start.right });
}

const rulesText = ({ config }: Setup): string => JSON.stringify(Object.entries(config).sort());

/**
 * The name and parameters of the address that deals a recorded game again. There is none unless it
 * reads back as the same rules: no address spells out a given layout, say.
 */
export function dealOf(record: GameRecord): { name: Level['name']; parameters: string[] } | null {
  const { custom } = games[record.game];
  if (!custom) return null;
  const parametersFor = (name: Level['name']): string[] => [
    ...levelParameters({ name, setup: record }),
    `seed=${encodeURIComponent(record.seed)}`,
    ...parametersIn('deal', record, plainSetup(record.game)),
  ];
  const readsBack = (name: Level['name']): boolean => {
    const level = levelAt(name, new URLSearchParams(parametersFor(name).join('&')));
    return !failed(level) && rulesText(level.right.setup) === rulesText(record);
  };
  const presets = presetNames.filter((preset) => setups[preset].game === record.game);
  const name = presetOf(record) ?? [...presets, 'custom' as const].find(readsBack);
  if (!name) return null;
  const start = custom.startOf?.(record);
  return {
    name,
    parameters: [...parametersFor(name), ...(start ? [`start=${cellName(start)}`] : [])],
  };
}
