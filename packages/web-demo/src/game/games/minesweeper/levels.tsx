import {
  cellName,
  failed,
  parseCell,
  presetOf,
  succeed,
  type Cell,
  type GameRecord,
  type Result,
} from '@gridops/engine';
import { create, step, type Action, type Config } from '@gridops/engine/minesweeper';
import { checkCustomField } from '@gridops/table';
import { lazy } from 'react';
import { Switch } from '../../../kit/controls/fields';
import type { LevelsDefinition, SetupOf } from '../definition';

type Setup = SetupOf<'minesweeper'>;

/** The settings of a custom board, each with the query parameter that holds it. */
const parameters = [
  ['width', 'width'],
  ['height', 'height'],
  ['mines', 'bombs'],
  ['maxPerCell', 'per-cell'],
  ['kits', 'kits'],
] as const;

const withNoGuess = ({ game, config }: Setup, noGuess: boolean): Setup => ({
  game,
  config: { ...config, noGuess },
});

/** The cell around which the bombs were dealt. A click on a flag digs nothing, so it may not be the first. */
function firstDig({ config, seed, actions }: GameRecord & Setup): Cell | null {
  // The deal itself is not needed, and a no-guess one is slow.
  let state = create({ ...config, noGuess: false }, seed);
  for (const action of actions as readonly Action[]) {
    const next = failed(state) ? state : step(state.right, action);
    if (failed(next)) return null;
    if (action.type === 'reveal' && next.right.state.status !== 'ready') return action.cell;
    state = succeed(next.right.state);
  }
  return null;
}

function readCustom(query: URLSearchParams): Result<Setup> {
  const numbers = parameters
    .filter(([, parameter]) => query.has(parameter))
    .map(([setting, parameter]) => [setting, Number(query.get(parameter))]);
  const config = checkCustomField({
    ...Object.fromEntries(numbers),
    firstClick: query.get('first-click') ?? 'opening',
  } as Config);
  return failed(config) ? config : succeed({ game: 'minesweeper', config: config.right });
}

export const levels: LevelsDefinition<'minesweeper'> = {
  read(plain, query) {
    const setup = withNoGuess(plain, query.has('no-guess'));
    const cell = query.has('seed') ? query.get('start') : null;
    if (cell === null) return succeed({ setup });
    const start = parseCell(cell, setup.config);
    return failed(start) ? start : succeed({ setup, start: start.right });
  },
  optionParameters: ({ config }) => (config.noGuess ? ['no-guess'] : []),
  Options: ({ setup, onChange }) => (
    <Switch
      label="No-guess"
      detail="Logic alone clears the board."
      on={setup.config.noGuess ?? false}
      onChange={(on) => onChange(withNoGuess(setup, on))}
    />
  ),
  customTitle: 'Custom field',
  readCustom,
  customParameters: ({ config }) => [
    ...parameters.flatMap(([setting, parameter]) =>
      config[setting] === undefined ? [] : `${parameter}=${config[setting]}`,
    ),
    ...(config.firstClick === 'safe' ? ['first-click=safe'] : []),
  ],
  CustomDialog: lazy(() => import('./CustomDialog')),
  dealParameters(record) {
    const start = firstDig(record);
    return start ? [`start=${cellName(start)}`] : [];
  },
  nameOf: (setup) =>
    setup.config.layout ? null : (presetOf(withNoGuess(setup, false)) ?? 'custom'),
};
