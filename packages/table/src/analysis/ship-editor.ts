import { fail, failed, sameCell, succeed, type Cell, type Result } from '@gridops/engine';
import { presets, type Piece, type Position, type Ship } from '@gridops/engine/battleship';
import { lengthsFor } from '@gridops/engine/solitaire';
import { wrecksIn } from './ship-drawing';
import { puzzleRules, shipsFromParameters, shipsToParameters } from './ship-link';
import { battleSettings, keeping, puzzleSettings, sizeOf, withLengths } from './ship-settings';
import type { Editor, ShipStudy } from './study';

// A brush is `clear`, `miss`, `hit`, `island`, the piece that a clue shows, or `sunk:` and a ship's shape.

export const sinkingBrush = ({ cells }: Ship): string => `sunk:${String(cells)}`;

function withShot(position: Position, cell: Cell, hit: boolean): Position {
  // It goes first, so that it may belong to a ship that is already marked sunk.
  return { ...position, turns: [{ shots: [{ ...cell, hit }] }, ...position.turns] };
}

/**
 * Sinks the next ship of a shape. Players mark either the last hit or every cell, so a cell that is
 * or can be part of such a wreck already is only a hit.
 */
function withSinking(position: Position, cell: Cell, brush: string): Result<Position> {
  const alike = position.ships.filter((ship) => sinkingBrush(ship) === brush);
  const { length } = alike[0].cells;
  const asHit = withShot(position, cell, true);
  const isAlike = ({ name }: { name: string }): boolean => alike.some((ship) => ship.name === name);
  const isInReach = ({ row, column }: Cell): boolean =>
    Math.abs(row - cell.row) + Math.abs(column - cell.column) < length;
  const wrecks = wrecksIn(position).filter(isAlike);
  if (wrecks.some(({ cells }) => cells.length < length && cells.every(isInReach)))
    return succeed(asHit);

  const sunk = position.turns.flatMap((turn) => turn.sunk ?? []);
  const afloat = alike.find(({ name }) => !sunk.includes(name));
  if (!afloat)
    return fail('invalid-position', `Every ship of ${length} is sunk already. Rub one out first.`);
  const turn = { shots: [{ ...cell, hit: true }], sunk: [afloat.name] };
  return succeed({ ...position, announceSunk: true, turns: [...position.turns, turn] });
}

function paint(position: Position, cell: Cell, brush: string): Result<Position> {
  const rest = keeping(position, (other) => !sameCell(other, cell));
  if (brush === 'clear') return succeed(rest);
  if (brush === 'miss' || brush === 'hit') return succeed(withShot(rest, cell, brush === 'hit'));
  if (brush === 'island') return succeed({ ...rest, islands: [...(rest.islands ?? []), cell] });
  if (brush.startsWith('sunk:')) return withSinking(rest, cell, brush);
  return succeed({ ...rest, clues: [...(rest.clues ?? []), { ...cell, piece: brush as Piece }] });
}

const classic: Position = {
  width: 10,
  height: 10,
  touching: true,
  announceSunk: true,
  ships: presets.classic.ships.map(({ name, cells }) => ({ name, cells })),
  turns: [],
};

export const shipEditor: Editor<ShipStudy> = {
  blank: { game: 'battleship', position: classic },
  settings: battleSettings,
  sizeOf,
  brushAt({ position: { turns, clues, ships, islands } }, cell) {
    if (islands?.some((land) => sameCell(land, cell))) return 'island';
    for (const { shots, sunk = [] } of turns) {
      const shot = shots.find((other) => sameCell(other, cell));
      if (!shot) continue;
      const wreck = sunk.length === 1 && ships.find(({ name }) => name === sunk[0]);
      if (!shot.hit) return 'miss';
      return wreck && shots.filter(({ hit }) => hit).length === 1 ? sinkingBrush(wreck) : 'hit';
    }
    return clues?.find((clue) => sameCell(clue, cell))?.piece ?? 'clear';
  },
  paint({ game, position }, cell, brush) {
    const next = paint(position, cell, brush);
    return failed(next) ? next : succeed({ game, position: next.right });
  },
  cleared: ({ game, position }) => ({
    game,
    position: { ...position, turns: [], clues: [], rowCounts: undefined, columnCounts: undefined },
  }),
  toText: ({ position }) => `${JSON.stringify(position)}\n`,
  toParameters: shipsToParameters,
  fromParameters: (query) => shipsFromParameters('battleship', query),
};

export const puzzleEditor: Editor<ShipStudy> = {
  ...shipEditor,
  blank: {
    game: 'solitaire',
    position: withLengths({ ...classic, ...puzzleRules, ships: [] }, lengthsFor(classic)),
  },
  settings: puzzleSettings,
  fromParameters: (query) => shipsFromParameters('solitaire', query),
};
