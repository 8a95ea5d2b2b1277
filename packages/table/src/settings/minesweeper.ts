import { failed, limits, succeed, type Cell, type GameRecord } from '@gridops/engine';
import { checkConfig, create, step, type Action, type Config } from '@gridops/engine/minesweeper';
import { largestScreenSide } from '../table';
import { shape } from './drawings';
import { sides, type GameSettings, type Setting } from './setting';

/** The settings that a duel's board has too. */
export const minefield: Setting<Config>[] = [
  ...sides<Config>(1, largestScreenSide),
  { key: 'mines', parameter: 'bombs', kind: 'number', label: 'Bombs', help: 'Bombs on the board' },
  {
    key: 'maxPerCell',
    parameter: 'per-cell',
    kind: 'number',
    label: 'Most bombs in a cell',
    range: () => [1, limits.minesPerCell],
  },
  {
    key: 'neighbourhood',
    kind: 'choice',
    label: 'Neighbours',
    help: 'The cells whose bombs a number counts',
    choices: [
      { value: 'square', label: 'Square', help: 'The eight around it' },
      { value: 'hex', label: 'Hex', help: 'The six around a hexagon' },
      { value: 'knight', label: 'Knight', help: 'The eight a knight’s move away' },
    ],
    read: ({ neighbourhood = 'square' }) =>
      typeof neighbourhood === 'string' ? neighbourhood : undefined,
    write: (name) =>
      succeed({ neighbourhood: name === 'square' ? undefined : (name as 'hex' | 'knight') }),
  },
  { key: 'wrap', kind: 'switch', label: 'Wrapped edges', help: 'Opposite edges meet' },
  shape('holes', 'Rows of # for a cell, and a dot for a hole or an island'),
];

export const noGuess: Setting<Config> = {
  key: 'noGuess',
  kind: 'switch',
  label: 'No-guess',
  help: 'Logic alone clears the board',
  places: ['flag', 'form', 'option'],
};

const settings: Setting<Config>[] = [
  ...minefield,
  {
    key: 'kits',
    kind: 'number',
    label: 'Defusal kits',
    help: 'Chances to defuse a bomb that you strike',
    onlyInPlay: true,
  },
  {
    key: 'firstClick',
    kind: 'choice',
    label: 'First click',
    help: 'What the first click is sure to find',
    choices: [
      { value: 'opening', label: 'Opening', help: 'It clears an area' },
      { value: 'safe', label: 'Safe', help: 'It may clear only one cell' },
      { value: 'unprotected', label: 'Unprotected', help: 'It may strike a bomb' },
    ],
  },
  noGuess,
];

/** The cell around which the bombs were dealt. A click on a flag digs nothing, so it may not be the first. */
function firstDig({ config, seed, actions }: GameRecord): Cell | null {
  // The deal itself is not needed, and a no-guess one is slow.
  let state = create({ ...(config as Config), noGuess: false }, seed);
  for (const action of actions as readonly Action[]) {
    const next = failed(state) ? state : step(state.right, action);
    if (failed(next)) return null;
    if (action.type === 'reveal' && next.right.state.status !== 'ready') return action.cell;
    state = succeed(next.right.state);
  }
  return null;
}

export const minesweeper: GameSettings<Config> = {
  title: 'Minesweeper',
  settings,
  sizeOf: (config) => config,
  custom: {
    name: 'custom',
    summary: 'Your own Minesweeper board and rules',
    plain: { firstClick: 'opening' },
    example: { width: '20', height: '14', mines: '45', maxPerCell: '1', kits: '1' },
    check: checkConfig,
    whyTooSlow({ noGuess: isSearch, width, height, mines, holes }) {
      const isOrdinary = [width, height].every((side) => side >= 5 && side <= 32) && !holes;
      if (!isSearch || (isOrdinary && 4 * mines <= width * height)) return null;
      const message =
        'On a server, no-guess needs sides of 5 to 32, no holes, and at most a bomb to 4 cells.';
      return { message, field: 'noGuess' };
    },
    startOf: firstDig,
  },
};
