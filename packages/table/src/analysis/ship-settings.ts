import { fail, failed, limits, succeed, type Cell, type Size } from '@gridops/engine';
import { straight, type Position, type Ship } from '@gridops/engine/battleship';
import { lengthsFor } from '@gridops/engine/solitaire';
import { battleship, readFleet } from '../settings/battleship';
import type { Setting } from '../settings/setting';
import { listed, ofPosition, sizeSettings } from './settings';
import type { ShipStudy } from './study';

/** The position with only some of its cells. A sinking goes when a hit of its turn does. */
export function keeping(position: Position, isKept: (cell: Cell) => boolean): Position {
  const turns = position.turns.map(({ shots, sunk = [] }) => ({
    shots: shots.filter(isKept),
    sunk: shots.every((shot) => !shot.hit || isKept(shot)) ? sunk : [],
  }));
  return {
    ...position,
    turns: turns.filter(({ shots }) => shots.length > 0),
    clues: position.clues?.filter(isKept),
    islands: position.islands?.filter(isKept),
  };
}

/** A hidden count is -1. */
export const fitted = (counts: readonly number[], length: number): number[] =>
  Array.from({ length }, (_, line) => counts.at(line) ?? -1);

const lengthsIn = ({ ships }: Position): number[] => ships.map(({ cells }) => cells.length);

/** The position with straight ships of these lengths. Those that it had keep their names. */
export function withLengths(position: Position, lengths: readonly number[]): Position {
  const spare = [...position.ships];
  let serial = 0;
  const ships = lengths.map((length): Ship => {
    const at = spare.findIndex(({ cells }) => cells.length === length);
    if (at >= 0) return spare.splice(at, 1)[0];
    do serial++;
    while (position.ships.some(({ name }) => name === `Ship ${serial}`));
    return { name: `Ship ${serial}`, cells: straight(length) };
  });
  const turns = position.turns.map(({ shots, sunk }) => ({
    shots,
    sunk: sunk?.filter((name) => ships.some((ship) => ship.name === name)),
  }));
  return { ...position, ships, turns, deployed: undefined };
}

/** Keeps whatever still fits. A puzzle with the customary fleet gets that of its new size. */
function resized({ game, position }: ShipStudy, size: Size): ShipStudy {
  const { rowCounts, columnCounts } = position;
  const next = {
    ...keeping(position, ({ row, column }) => row < size.height && column < size.width),
    ...size,
    rowCounts: rowCounts && fitted(rowCounts, size.height),
    columnCounts: columnCounts && fitted(columnCounts, size.width),
  };
  const isCustomary =
    game === 'solitaire' && String(lengthsIn(position)) === String(lengthsFor(position));
  return { game, position: isCustomary ? withLengths(next, lengthsFor(size)) : next };
}

export const sizeOf = ({ position: { width, height } }: ShipStudy): Size => ({ width, height });

const fleet: Setting<ShipStudy> = {
  key: 'ships',
  kind: 'text',
  argument: 'lengths',
  label: listed(battleship.settings, 'ships').label,
  read: ({ position }) => lengthsIn(position).join(' '),
  write(text, { position }) {
    const read = readFleet(text, position);
    if (failed(read)) return read;
    const lengths = read.right.ships.map(({ cells }) => cells.length);
    return succeed({ position: withLengths(position, lengths), aim: undefined });
  },
};

const countsText = (counts: readonly number[] = []): string =>
  counts.map((count) => (count < 0 ? '?' : count)).join(' ');

/** They are typed apart or run together, and those left off are hidden. */
const lineCounts = (axis: keyof Cell): Setting<ShipStudy> => ({
  key: `${axis}Counts`,
  kind: 'text',
  argument: 'counts',
  label: `Ship cells in each ${axis}`,
  help: 'None, or such as 3 0 ? 2',
  read: ({ position }) => countsText(position[`${axis}Counts`]),
  write(text, { position }) {
    const lines = axis === 'row' ? position.height : position.width;
    const typed: string[] = text.normalize('NFKC').match(/[^\s,;]+/g) ?? [];
    const words = typed.length === 1 && typed[0].length === lines ? Array.from(typed[0]) : typed;
    if (words.length > lines || !words.every((word) => /^(\d+|\?)$/.test(word)))
      return fail('invalid-position', `Give up to ${lines} numbers, with ? for a hidden one.`);
    const counts = words.map((word) => (word === '?' ? -1 : Number(word)));
    const given = counts.length > 0 ? fitted(counts, lines) : undefined;
    return succeed({ position: { ...position, [`${axis}Counts`]: given } });
  },
});

export const puzzleSettings: readonly Setting<ShipStudy>[] = [
  ...sizeSettings(limits.battleshipSide, sizeOf, resized),
  fleet,
  lineCounts('row'),
  lineCounts('column'),
];

export const battleSettings: readonly Setting<ShipStudy>[] = [
  ...puzzleSettings,
  ...['touching', 'announceSunk'].map((key) =>
    ofPosition<ShipStudy>(listed(battleship.settings, key)),
  ),
];
