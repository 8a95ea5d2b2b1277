import { unusualShape } from '../../core/board-shape';
import type { Result } from '../../core/result';
import { create, step, type SoloTypes } from '../../minesweeper/game';
import { threeBV } from '../../minesweeper/layout';
import type { Action, State } from '../../minesweeper/state';
import { replay } from '../../record/match';
import type { GameRecord } from '../../record/record';
import { elapsed } from '../../core/stopwatch';
import { attempt, orRefuse, refuse } from '../refusal';
import { classicSquare } from './recording';

const buttons = { reveal: 'l', flag: 'r', chord: 'm' };
const levels = new Map([
  ['8x8x10', 'Beginner'],
  ['9x9x10', 'Beginner'],
  ['16x16x40', 'Intermediate'],
  ['30x16x99', 'Expert'],
]);

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(3);

/** A press and a release in the middle of the cell, at the time on the game's clock. */
function linesFor(action: Action, { timer }: State): string[] {
  if (!('cell' in action)) return [];
  const { row, column } = action.cell;
  const [x, y] = [column, row].map((index) => (index + 0.5) * classicSquare);
  const start = `${seconds(elapsed(timer, action.at))} ${buttons[action.type]}`;
  return ['c', 'r'].map((half) => `${start}${half} ${column + 1} ${row + 1} (${x} ${y})`);
}

function write(input: GameRecord): string {
  const { record } = orRefuse(replay(input));
  if (record.game !== 'minesweeper') refuse('RAWVF holds only Minesweeper for one player.');
  const { config, seed, actions } = record as GameRecord<SoloTypes>;
  let state = orRefuse(create(config, seed));
  const { width, height, mines, maxPerCell } = state.config;
  if (maxPerCell > 1) refuse('RAWVF cannot hold a game with several bombs a cell.');
  const unusual = unusualShape(state.config);
  if (unusual) refuse(`RAWVF cannot hold a board with ${unusual}.`);

  const events = actions.flatMap((action) => {
    const lines = linesFor(action, state);
    state = orRefuse(step(state, action)).state;
    if (state.defusal) refuse('RAWVF cannot hold a game with a defusal.');
    return lines;
  });
  const { layout, ending, timer, now } = state;
  if (!layout) refuse('The game has no board yet, since no cell has been opened.');
  const time = seconds(elapsed(timer, now));
  const end = ending === 'cleared' ? 'won' : ending === 'exploded' ? 'boom' : 'nonstandard';
  const lines = [
    'RawVF_Version: Rev6',
    'Program: Gridops',
    `Level: ${levels.get(`${width}x${height}x${mines}`) ?? 'Custom'}`,
    `Width: ${width}`,
    `Height: ${height}`,
    `Mines: ${mines}`,
    'Marks: Off',
    `Time: ${time}`,
    `BBBV: ${orRefuse(threeBV(layout))}`,
    'Board:',
    ...layout.map((cells) => cells.map((count) => (count > 0 ? '*' : '0')).join('')),
    'Events:',
    ...events,
    `${time} ${end}`,
  ];
  return `${lines.join('\n')}\n`;
}

/**
 * Writes a game of solo Minesweeper as RAWVF, with its pauses left out. That format holds only a
 * rectangle of squares, with one bomb a cell and no defusal, so any other game is an error.
 */
export function formatRawvf(record: GameRecord): Result<string> {
  return attempt('invalid-record', () => write(record));
}
