import type { Line } from '../../core/advice';
import { cellName, columnName } from '../../core/cell-names';
import { sameCell, type Cell } from '../../core/grid';
import { counted } from '../../core/text';
import type { Deduction } from '../deduction/deduce';
import type { DeductionKind } from '../deduction/rules';
import type { Piece, Puzzle } from '../puzzle';

/** "A1, B1 and C1", or "A1, B1, C1 and 5 more cells". */
export function listed(cells: readonly Cell[], mostNamed = 10): string {
  const names = cells.map(cellName);
  const [first, last] =
    names.length > mostNamed
      ? [names.slice(0, mostNamed - 1), `${names.length - mostNamed + 1} more cells`]
      : [names.slice(0, -1), names[names.length - 1]];
  return first.length > 0 ? `${first.join(', ')} and ${last}` : last;
}

const lineName = ({ axis, index }: Line): string =>
  axis === 'row' ? `row ${index + 1}` : `column ${columnName(index)}`;

const countOf = ({ rowCounts, columnCounts }: Puzzle, { axis, index }: Line): number =>
  (axis === 'row' ? rowCounts : columnCounts)[index];

/** "C4", or "C4–C6". */
const runName = (run: readonly Cell[]): string =>
  run.length === 1 ? cellName(run[0]) : `${cellName(run[0])}–${cellName(run[run.length - 1])}`;

function conclusion({ kind, cells, mark }: Deduction): string {
  // The rest of a full line can be found without being named.
  const names = kind === 'line-full' ? listed(cells, 4) : listed(cells);
  const isOne = cells.length === 1;
  if (mark === 'water') return `${names} ${isOne ? 'is' : 'are'} water`;
  return `${names} ${isOne ? 'is a ship cell' : 'are ship cells'}`;
}

const them = ({ cells }: Deduction): string => (cells.length === 1 ? 'it' : 'them');

function missingShips({ ships }: Deduction): string {
  const { length = 1, missing = 1 } = ships ?? {};
  return `the ${missing === 1 ? 'missing ship' : `${missing} missing ships`} of length ${length}`;
}

const pieceNames: Readonly<Partial<Record<Piece, string>>> = {
  single: 'a whole ship',
  middle: 'the middle of a ship that can lie only one way',
};

type Reason = (deduction: Deduction, puzzle: Puzzle) => string;

const reasons: Readonly<Record<DeductionKind, Reason>> = {
  'line-full': ({ lines: [line] }, puzzle) => {
    const count = countOf(puzzle, line);
    if (count === 0) return `${lineName(line)} holds no ship`;
    return `${lineName(line)} already has its ${counted(count, 'ship cell')}`;
  },
  piece: ({ clues: [cell], mark }, { clues }) => {
    const { piece = 'ship' } = clues.find((clue) => sameCell(clue, cell)) ?? {};
    const shape = `${cellName(cell)} is ${pieceNames[piece] ?? `the ${piece} end of a ship`}`;
    return mark === 'water' ? `${shape}, and ships never touch` : shape;
  },
  'no-touching': ({ clues }) => `no ship may touch the one at ${runName(clues)}, even at a corner`,
  'line-needs-all': ({ lines: [line], cells, clues }) =>
    `${lineName(line)} needs ${counted(cells.length, clues.length > 0 ? 'more ship cell' : 'ship cell')} and has just ${counted(cells.length, 'cell')} left`,
  'longest-ship': ({ clues }) =>
    `no missing ship is longer than ${clues.length}, and the one at ${runName(clues)} has that length`,
  'only-place': (deduction) =>
    `every way to fit ${missingShips(deduction)} covers ${them(deduction)}`,
  'must-extend': (deduction) =>
    `every missing ship that fits through ${runName(deduction.clues)} covers ${them(deduction)} too`,
  'nothing-fits': (deduction) => `none of the missing ships fits over ${them(deduction)}`,
  'starves-line': ({ lines: [line] }) =>
    `a ship there would make water of its corners, and leave ${lineName(line)} too few cells for its count`,
  'crowds-out': (deduction) =>
    `a ship there would leave too little room for ${missingShips(deduction)}`,
};

/** A deduction as a sentence: what follows, and then why. */
export function sentenceFor(deduction: Deduction, puzzle: Puzzle): string {
  return `${conclusion(deduction)}: ${reasons[deduction.kind](deduction, puzzle)}.`;
}
