import type { Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { memo, useId, useMemo, type ReactElement } from 'react';
import { coastline, type Area } from '../chart/coastline';
import { contours } from '../chart/contours';
import { graticule } from '../chart/graticule';

/** The terrain is drawn in square tiles of this many cells, so that a move repaints only a few. */
const tileSide = 8;
/** The contours repeat after this many cells, which no preset reaches. */
const period = 32;
export const shoreRounding = 0.3125;

export const isLand = ({ kind }: Square): boolean => kind !== 'clue' && kind !== 'exploded';

const drawnContours = new Map<string, string>();

function contoursAt(top: number, left: number): string {
  const key = `${top} ${left}`;
  const path = drawnContours.get(key) ?? contours({ top, left, width: tileSide, height: tileSide });
  drawnContours.set(key, path);
  return path;
}

const square: Area = { top: 0, left: 0, width: tileSide, height: tileSide };
const lines = graticule(square);
const chequers = Array.from({ length: tileSide ** 2 / 2 }, (_, index) => {
  const row = Math.floor((2 * index) / tileSide);
  return `M${((2 * index) % tileSide) + (row % 2)} ${row}h1v1h-1z`;
}).join('');

interface TileProps {
  readonly top: number;
  readonly left: number;
  /** The rows of the board from the one above the tile to the one below. */
  readonly rows: Grid<Square>;
}

const Drawing = memo(function Drawing({
  top,
  left,
  coast,
}: {
  top: number;
  left: number;
  coast: string;
}) {
  const clip = useId();
  const [y, x] = [top % period, left % period];
  return (
    <svg
      className="tile"
      viewBox={`0 0 ${tileSide} ${tileSide}`}
      style={{ '--row': top, '--column': left }}
    >
      <clipPath id={clip}>
        <path d={coast} />
      </clipPath>
      <path className="shoal" d={coast} />
      <path className="surf" d={coast} />
      <path className="cliff" d={coast} />
      <path className="land" d={coast} />
      {coast && (
        <g clipPath={`url(#${clip})`}>
          <path className="chequers" d={chequers} />
          <path className="contours" d={contoursAt(y, x)} transform={`translate(${-x} ${-y})`} />
        </g>
      )}
      <path className="graticule" d={lines} />
    </svg>
  );
});

function sameAround(left: number, row: readonly Square[], other: readonly Square[]): boolean {
  for (let column = left - 1; column <= left + tileSide; column++) {
    if (row[column] !== other[column]) return false;
  }
  return true;
}

const Tile = memo(
  function Tile({ top, left, rows }: TileProps) {
    // A margin of one cell lets shores run on into the next tile, and off the edge of the board.
    const area = { top: -1, left: -1, width: tileSide + 2, height: tileSide + 2 };
    const last = rows[0].length - 1;
    const landAt = (row: number, column: number): boolean =>
      isLand(rows[row + 1][Math.max(0, Math.min(left + column, last))]);
    return <Drawing top={top} left={left} coast={coastline(area, landAt, shoreRounding)} />;
  },
  (before, { rows, left }) =>
    rows.every(
      (row, index) => row === before.rows[index] || sameAround(left, row, before.rows[index]),
    ),
);

const tileStarts = (length: number): number[] =>
  Array.from({ length: Math.ceil(length / tileSide) }, (_, tile) => tile * tileSide);

/** The board as a survey: covered cells are land, and revealed ones have been flooded. */
export function Terrain({ board }: { board: Grid<Square> }): ReactElement[] {
  return useMemo(
    () =>
      tileStarts(board.length).flatMap((top) => {
        const rows = Array.from(
          { length: tileSide + 2 },
          (_, row) => board[Math.max(0, Math.min(top + row - 1, board.length - 1))],
        );
        return tileStarts(board[0].length).map((left) => (
          <Tile key={`${top} ${left}`} top={top} left={left} rows={rows} />
        ));
      }),
    [board],
  );
}
