import { emptyTally, fail, sameCell, succeed, type Cell, type Result } from '@gridops/engine';
import {
  presets,
  straight,
  type Piece,
  type Position,
  type TargetView,
} from '@gridops/engine/battleship';
import { shipsFromParameters, shipsToParameters } from './ship-link';
import type { Editor, ShipStudy } from './study';

// A brush is `clear`, `miss`, `hit`, `sunk:` and a ship's name, or the piece that a clue shows.

const studied = (position: Position): ShipStudy => ({ game: 'battleship', position });

/** The position with only some of its cells. A sinking goes when a hit of its turn does. */
function keeping(position: Position, isKept: (cell: Cell) => boolean): Position {
  const turns = position.turns.map(({ shots, sunk = [] }) => ({
    shots: shots.filter(isKept),
    sunk: shots.every((shot) => !shot.hit || isKept(shot)) ? sunk : [],
  }));
  return {
    ...position,
    turns: turns.filter(({ shots }) => shots.length > 0),
    clues: position.clues?.filter(isKept),
  };
}

function paint({ position }: ShipStudy, cell: Cell, brush: string): ShipStudy {
  const rest = keeping(position, (other) => !sameCell(other, cell));
  const shots = [{ ...cell, hit: brush !== 'miss' }];
  if (brush === 'clear') return studied(rest);
  // A shot goes first, so that it may belong to a ship that is already marked sunk.
  if (brush === 'miss' || brush === 'hit')
    return studied({ ...rest, turns: [{ shots }, ...rest.turns] });
  if (!brush.startsWith('sunk:'))
    return studied({ ...rest, clues: [...(rest.clues ?? []), { ...cell, piece: brush as Piece }] });
  const name = brush.slice('sunk:'.length);
  const earlier = withSinkings(rest, (other) => other !== name);
  return studied({ ...rest, announceSunk: true, turns: [...earlier, { shots, sunk: [name] }] });
}

const withSinkings = ({ turns }: Position, isKept: (name: string) => boolean): Position['turns'] =>
  turns.map(({ shots, sunk }) => ({ shots, sunk: sunk?.filter(isKept) }));

const fitted = (counts: readonly number[] | undefined, length: number): number[] | undefined =>
  counts && Array.from({ length }, (_, line) => counts.at(line) ?? -1);

export const shipEditor: Editor<ShipStudy> = {
  blank: studied({
    width: 10,
    height: 10,
    touching: true,
    announceSunk: true,
    ships: presets.classic.ships.map(({ name, cells }) => ({ name, cells })),
    turns: [],
  }),
  sizeOf: ({ position: { width, height } }) => ({ width, height }),
  brushAt({ position: { turns, clues } }, cell) {
    for (const { shots, sunk = [] } of turns) {
      const shot = shots.find((other) => sameCell(other, cell));
      if (shot?.hit && shots.filter(({ hit }) => hit).length === 1 && sunk.length === 1)
        return `sunk:${sunk[0]}`;
      if (shot) return shot.hit ? 'hit' : 'miss';
    }
    return clues?.find((clue) => sameCell(clue, cell))?.piece ?? 'clear';
  },
  paint,
  cleared: ({ position }) =>
    studied({ ...keeping(position, () => false), rowCounts: undefined, columnCounts: undefined }),
  resized: ({ position }, { width, height }) =>
    studied({
      ...keeping(position, ({ row, column }) => row < height && column < width),
      width,
      height,
      rowCounts: fitted(position.rowCounts, height),
      columnCounts: fitted(position.columnCounts, width),
    }),
  toText: ({ position }) => `${JSON.stringify(position)}\n`,
  toParameters: shipsToParameters,
  fromParameters: shipsFromParameters,
};

const wordsIn = (text: string): string[] => text.normalize('NFKC').match(/[^\s,;]+/g) ?? [];

/** The study with straight ships of the lengths that were typed. Those that it had keep their names. */
export function withFleet({ position }: ShipStudy, text: string): Result<ShipStudy> {
  const lengths = wordsIn(text).map(Number);
  const longest = Math.max(position.width, position.height);
  if (!lengths.every((length) => Number.isInteger(length) && length >= 1 && length <= longest))
    return fail('invalid-position', `Give each ship's length, from 1 to ${longest}: 5 4 3 3 2.`);
  const spare = [...position.ships];
  let serial = 0;
  const ships = lengths.map((length) => {
    const at = spare.findIndex(({ cells }) => cells.length === length);
    if (at >= 0) return spare.splice(at, 1)[0];
    do serial++;
    while (position.ships.some(({ name }) => name === `Ship ${serial}`));
    return { name: `Ship ${serial}`, cells: straight(length) };
  });
  const turns = withSinkings(position, (name) => ships.some((ship) => ship.name === name));
  return succeed(studied({ ...position, ships, turns, deployed: undefined }));
}

export const countsText = (counts: readonly number[] = []): string =>
  counts.map((count) => (count < 0 ? '?' : count)).join(' ');

/** The study with the counts that were typed, apart or run together. Those left off are hidden. */
export function withCounts(
  { position }: ShipStudy,
  axis: 'row' | 'column',
  text: string,
): Result<ShipStudy> {
  const lines = axis === 'row' ? position.height : position.width;
  const typed = wordsIn(text);
  const words = typed.length === 1 && typed[0].length === lines ? Array.from(typed[0]) : typed;
  if (words.length > lines || !words.every((word) => /^(\d+|\?)$/.test(word)))
    return fail('invalid-position', `Give up to ${lines} numbers, with ? for a hidden one.`);
  const counts = words.map((word) => (word === '?' ? -1 : Number(word)));
  const given = counts.length > 0 ? fitted(counts, lines) : undefined;
  return succeed(studied({ ...position, [`${axis}Counts`]: given }));
}

/** A study's shots and counts as the target of a view, for drawing. A hidden count is -1. */
export function targetIn({ position }: ShipStudy): TargetView {
  const { width, height, turns, rowCounts, columnCounts } = position;
  const marks = Array.from({ length: height }, () =>
    new Array<'unknown' | 'hit' | 'miss'>(width).fill('unknown'),
  );
  for (const { row, column, hit } of turns.flatMap(({ shots }) => shots))
    marks[row][column] = hit ? 'hit' : 'miss';
  const [rows, columns] = [fitted(rowCounts ?? [], height), fitted(columnCounts ?? [], width)].map(
    (totals = []) => totals.map((total) => ({ total, complete: false })),
  );
  const counts = (rowCounts ?? columnCounts) ? { rows, columns } : null;
  return {
    marks,
    counts,
    aimed: [],
    salvo: 1,
    rounds: [],
    tally: emptyTally,
    points: 0,
    fleet: null,
  };
}
