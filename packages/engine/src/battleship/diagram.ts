import { cellName } from '../core/cell-names';
import type { Diagram, Face, LineFace } from '../core/diagram';
import type { Player } from '../core/game';
import type { Cell } from '../core/grid';
import type { FleetConfig } from './config';
import { targetFor } from './either-view';
import type { Fleet } from './fleet/fleet';
import type { SoloView } from './solo/view';
import type { Waters } from './islands';
import { sunkCells } from './sunk-cells';
import type { LineCount } from './target-view';
import type { View } from './types';

const unknown: Face = { kind: 'unknown' };
const island: Face = { kind: 'island' };
const ruledOut: Face = { kind: 'ruled-out' };

function watersWith({ width, height, islands = [] }: Waters, fleet: Fleet): Face[][] {
  const faces = Array.from({ length: height }, () => Array<Face>(width).fill(unknown));
  for (const { row, column } of islands) faces[row][column] = island;
  fleet.forEach(({ cells }, ship) => {
    for (const { row, column } of cells) faces[row][column] = { kind: 'afloat', ship };
  });
  return faces;
}

/** What each cell shows of a fleet that is being placed, or at which nothing has been fired. */
export function fleetDiagram(
  config: Waters & { readonly lineCounts?: boolean },
  fleet: Fleet,
): Diagram {
  const faces = watersWith(config, fleet);
  const count = (line: readonly Face[]): LineFace => ({
    total: line.filter(({ kind }) => kind === 'afloat').length,
    state: 'open',
  });
  const counts = {
    rows: faces.map(count),
    columns: faces[0].map((_, column) => count(faces.map((row) => row[column]))),
  };
  return { kind: 'waters', faces, counts: config.lineCounts ? counts : null };
}

const lineFace = ({ total, complete }: LineCount): LineFace => ({
  total,
  state: complete ? 'met' : 'open',
});

/** What each cell shows on the board that the view's player fires at, or else that `player` does. */
export function diagramOf(
  view:
    | View
    | (Pick<SoloView, 'game' | 'target'> & { config?: Pick<FleetConfig, 'ships' | 'islands'> }),
  player?: Player,
): Diagram {
  const target = view.game === 'battleship' ? view.target : targetFor(view, player);
  const { marks, aimed, rounds, counts, fleet } = target;
  const { ships = [], islands } = view.config ?? {};
  const sunk = sunkCells(target, ships);
  const faces = watersWith({ width: marks[0].length, height: marks.length, islands }, fleet ?? []);
  const show = ({ row, column }: Cell, changes: Partial<Face>): void => {
    faces[row][column] = { ...faces[row][column], ...changes };
  };

  for (const cell of aimed) {
    if (faces[cell.row][cell.column] === unknown) show(cell, { kind: 'aimed' });
  }
  marks.forEach((line, row) =>
    line.forEach((kind, column) => {
      const cell = { row, column };
      if (faces[row][column] === island) return;
      if (kind === 'hit' && sunk.has(cellName(cell))) show(cell, { kind: 'sunk' });
      else if (kind !== 'unknown') show(cell, { kind });
      else if (faces[row][column] !== unknown) return;
      else if (counts?.rows[row].complete || counts?.columns[column].complete)
        faces[row][column] = ruledOut;
    }),
  );
  for (const { marked = [] } of rounds)
    for (const cell of marked) show(cell, { kind: 'marked-water' });
  for (const shot of rounds.at(-1)?.shots ?? []) show(shot, { latest: true });

  return {
    kind: 'waters',
    faces,
    counts: counts && { rows: counts.rows.map(lineFace), columns: counts.columns.map(lineFace) },
  };
}
