import type { Cell, Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { useState, type ReactElement } from 'react';
import { Burst } from '../chart/Burst';
import { coastline } from '../chart/coastline';
import { Marker } from '../chart/Marker';
import { isLand, shoreRounding } from './Terrain';

/** What one change of the board did. */
interface Change {
  readonly before: Grid<Square>;
  readonly after: Grid<Square>;
  readonly serial: number;
}

/** A flood is animated this many cells out from where it began; the rest is off most screens. */
const reach = 20;
/** Fewer cells than this open at once, since a quick player is already reading them. */
export const leastFlood = 6;

function changedTo(kind: Square['kind'], { before, after }: Change): Cell[] {
  const cells: Cell[] = [];
  for (const [row, squares] of after.entries()) {
    if (squares === before[row]) continue;
    squares.forEach((square, column) => {
      if (square.kind === kind && before[row][column].kind !== kind) cells.push({ row, column });
    });
  }
  return cells;
}

/** The land that has just gone, washed away by a widening circle. */
function Flood({
  change,
  opened,
  from,
}: {
  change: Change;
  opened: Cell[];
  from: Cell;
}): ReactElement {
  const { before, after } = change;
  const distance = ({ row, column }: Cell): number =>
    Math.hypot(row - from.row, column - from.column);
  const radius = Math.min(
    Math.ceil(opened.reduce((most, cell) => Math.max(most, distance(cell)), 0)),
    reach,
  );
  const side = 2 * radius + 1;
  const area = { top: from.row - radius, left: from.column - radius, width: side, height: side };
  const sunk = (row: number, column: number): boolean =>
    row in after &&
    column in after[row] &&
    isLand(before[row][column]) &&
    !isLand(after[row][column]);
  return (
    <Marker cell={from} className="flood motion" style={{ '--radius-cells': radius }}>
      <svg viewBox={`${area.left} ${area.top} ${side} ${side}`}>
        <path d={coastline(area, sunk, shoreRounding / 2)} />
      </svg>
    </Marker>
  );
}

/** Animates whatever the last change of a board did, whoever made it. */
export function Aftermath({
  board,
  origin,
}: {
  board: Grid<Square>;
  origin: Cell | null;
}): ReactElement {
  const [shown, setShown] = useState({ board, serial: 0, effects: <></> });
  if (shown.board !== board) {
    const change = { before: shown.board, after: board, serial: shown.serial + 1 };
    setShown({ board, serial: change.serial, effects: effectsOf(change, origin) });
  }
  return shown.effects;
}

function effectsOf(change: Change, origin: Cell | null): ReactElement {
  const opened = changedTo('clue', change);
  const isNear = (cell: Cell): boolean =>
    origin !== null &&
    Math.abs(cell.row - origin.row) <= 1 &&
    Math.abs(cell.column - origin.column) <= 1;
  const from = origin && opened.some(isNear) ? origin : opened.at(opened.length >> 1);
  return (
    <div key={change.serial}>
      {from && opened.length >= leastFlood && <Flood change={change} opened={opened} from={from} />}
      {from && opened.length < leastFlood && <Marker cell={from} className="drop motion" />}
      {changedTo('exploded', change).map((cell, index) => (
        <Burst key={index} cell={cell} kind="great-blast" />
      ))}
    </div>
  );
}
