import { fail, failed, limits, succeed, type Result } from '@gridops/engine';
import {
  presets,
  timeControls,
  type Config,
  type DuelConfig,
  type PresetName,
  type TimeControl,
} from '@gridops/engine/minesweeper';
import { formatTimeControl } from '../wording/formats';
import { presetWords } from '../wording/presets';
import { minefield, noGuess } from './minesweeper';
import { computer } from './opponent';
import { named, type GameSettings, type Setting, type Values } from './setting';
import { numberIn, readFrom, writeTo } from './values';

/** A preset's config, which has both its board and its clock. */
type Duel = DuelConfig & { readonly board: Config; readonly clock: TimeControl };

export const duelBoards = Object.keys(presets) as PresetName[];

function withMinutes(minutes: number, { clock }: Duel): Result<Pick<Duel, 'clock'>> {
  const initial = Math.round(60_000 * minutes);
  return initial >= 1000 && initial <= limits.clockTime
    ? succeed({ clock: { ...clock, initial } })
    : fail('invalid-config', `A clock has from 1 second to ${limits.clockTime / 60_000} minutes.`);
}

function withSeconds(seconds: number, { clock }: Pick<Duel, 'clock'>): Result<Partial<Duel>> {
  const increment = Math.round(1000 * seconds);
  return increment >= 0 && increment <= limits.clockIncrement
    ? succeed({ clock: { ...clock, increment } })
    : fail('invalid-config', `A move adds from 0 to ${limits.clockIncrement / 1000} seconds.`);
}

/** No preset has a custom clock, so its fields read as an example: 10+5. */
const customClock = {
  kind: 'number',
  hasFractions: true,
  places: ['offer'],
  applies: ({ control }: Values) => control === 'custom',
} as const;

/** A setting of a minefield, as a flag that varies a duel's board. */
const ofBoard = (setting: Setting<Config>): Setting<Duel> =>
  ({
    ...setting,
    places: ['flag'],
    read: ({ board }: Duel) => readFrom(board, setting),
    write(value: never, duel: Duel) {
      const board = writeTo(duel.board, setting, value);
      return failed(board) ? board : succeed({ board: board.right });
    },
  }) as Setting<Duel>;

const settings: Setting<Duel>[] = [
  {
    key: 'board',
    flag: 'duel-board',
    kind: 'choice',
    label: 'Board',
    help: 'The board that both players get',
    choices: duelBoards.map((value) => {
      const { title, summary } = presetWords[value];
      return { value, label: title, help: summary };
    }),
    places: ['flag', 'offer'],
    onlyInPlay: true,
    read: ({ board }) => duelBoards.find((name) => presets[name] === board),
    write: (name) => succeed({ board: presets[name as PresetName] }),
  },
  ...[...minefield, noGuess].map(ofBoard),
  {
    key: 'clock',
    kind: 'text',
    argument: 'm+s',
    label: 'Clock',
    help: 'Minutes each, and seconds added a move',
    places: ['flag'],
    onlyInPlay: true,
    read: ({ clock }) => formatTimeControl(clock),
    write(text, duel) {
      const parts = text.split('+').map(numberIn);
      if (parts.length !== 2 || parts.some(Number.isNaN))
        return fail('invalid-config', 'A clock is minutes, then seconds a move, like 3+2.');
      const started = withMinutes(parts[0], duel);
      return failed(started) ? started : withSeconds(parts[1], started.right);
    },
  },
  {
    key: 'control',
    kind: 'choice',
    label: 'Clock',
    help: 'Minutes each + seconds a move',
    choices: [...Object.keys(timeControls), 'custom'].map(named),
    places: ['offer'],
    read: ({ clock }) => formatTimeControl(clock),
    write: (name) =>
      succeed(name === 'custom' ? {} : { clock: timeControls[name as keyof typeof timeControls] }),
  },
  {
    ...customClock,
    key: 'minutes',
    label: 'Minutes each',
    read: () => 10,
    write: withMinutes,
  },
  {
    ...customClock,
    key: 'seconds',
    label: 'Seconds a move',
    read: () => 5,
    write: withSeconds,
  },
  { ...computer, places: ['flag'], unsaid: { flag: 'medium' } },
];

export const duel: GameSettings<Duel> = {
  title: 'Duel',
  settings,
  sizeOf: ({ board }) => ({ ...presets.intermediate, ...board }),
};
