import { cellName, presetOf, type GameRecord, type Setup } from '@gridops/engine';
import { customParameters, type Level } from './level';

function nameOf(setup: Setup): Level['name'] | null {
  if (setup.game === 'minesweeper') {
    if (setup.config.layout) return null;
    const preset = presetOf({ ...setup, config: { ...setup.config, noGuess: false } });
    return preset === null || preset === 'duel' ? 'custom' : preset;
  }
  const preset = presetOf(setup);
  return preset === 'duel' ? null : preset;
}

function parametersOf(name: Level['name'], setup: Setup): string[] {
  if (setup.game === 'versus')
    return setup.config.computer ? [`computer=${setup.config.computer}`] : [];
  if (setup.game !== 'minesweeper') return [];
  const { config } = setup;
  const settings = Object.keys(customParameters) as (keyof typeof customParameters)[];
  const custom = [
    ...settings.flatMap((key) =>
      config[key] === undefined ? [] : `${customParameters[key]}=${config[key]}`,
    ),
    ...(config.firstClick === 'safe' ? ['first-click=safe'] : []),
  ];
  return [...(name === 'custom' ? custom : []), ...(config.noGuess ? ['no-guess'] : [])];
}

/** The address at which a level is played, from a fresh seed unless `more` gives one. */
export function addressOf(
  { name, setup }: Pick<Level, 'name' | 'setup'>,
  more: readonly string[] = [],
): string {
  const query = [...parametersOf(name, setup), ...more].join('&');
  return `#/play/${name}${query && `?${query}`}`;
}

/** The address that deals a recorded game again, if it is a game that an address can describe. */
export function dealAddress(record: GameRecord): string | null {
  const name = nameOf(record);
  if (!name) return null;
  const more = [`seed=${encodeURIComponent(record.seed)}`];
  if (record.game === 'minesweeper') {
    const first = record.actions.find(({ type }) => type === 'reveal');
    if (first?.type === 'reveal') more.push(`start=${cellName(first.cell)}`);
  } else if (record.game === 'versus' && typeof record.config.first === 'number') {
    more.push(`first=${record.config.first === 0 ? 'you' : 'computer'}`);
  }
  return addressOf({ name, setup: record }, more);
}
