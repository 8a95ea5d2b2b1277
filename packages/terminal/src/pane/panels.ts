import { cellName, solitaire, type battleship } from '@gridops/engine';
import type { FleetPanel, HullsPanel, Panel } from '@gridops/table';
import { tiles } from '../board/tiles';
import type { Line, Span } from '../tty/canvas';
import { clip, pad } from '../tty/text';
import { theme } from '../ui/theme';

type Ships = FleetPanel['ships'];

const longestHull = 6;

function hull({ cells, sunk }: Ships[number]): Span {
  const length = Math.min(cells.length, longestHull);
  return [tiles[sunk ? 'sunk' : 'afloat'].text.repeat(length), sunk ? theme.good : {}];
}

/** A line for each ship: its name, its length, and its points or that it has sunk. */
export function shipRows(ships: Ships, width: number): Line[] {
  const longest = Math.min(Math.max(...ships.map(({ cells }) => cells.length)), longestHull);
  const scored = ships.some(({ points }) => points);
  return ships.map((ship) => {
    const [body, style] = hull(ship);
    const tail = scored ? String(ship.points ?? 0).padStart(3) : ship.sunk ? ' sunk' : '     ';
    const name = pad(ship.name, width - longest - tail.length - 1);
    return [
      [`${name} `, ship.sunk ? style : theme.quiet],
      [body.padEnd(longest) + tail, style],
    ];
  });
}

/** All the ships in one line, as their lengths. */
export const shipStrip = (ships: Ships): Line => ships.flatMap((ship) => [hull(ship), ' ']);

/** Each different shape, drawn beside how many ships have it. */
function shapeRows(ships: Ships): Line[] {
  const keyOf = ({ cells }: battleship.Ship): string => cells.join(';');
  const kinds = ships.filter(
    (ship, index) => ships.findIndex((other) => keyOf(other) === keyOf(ship)) === index,
  );
  return kinds.flatMap((kind) => {
    const count = ships.filter((ship) => keyOf(ship) === keyOf(kind)).length;
    const name = count > 1 ? kind.name.replace(/ \d+$/, '') : kind.name;
    const [height, width] = [0, 1].map(
      (axis) => Math.max(...kind.cells.map((cell) => cell[axis])) + 1,
    );
    return Array.from({ length: height }, (_, row): Line => {
      const filled = (column: number): boolean =>
        kind.cells.some((cell) => cell[0] === row && cell[1] === column);
      const picture = Array.from({ length: width }, (_, column) => (filled(column) ? '■' : ' '));
      return [
        [pad(row === height - 1 ? `${count} × ${name}` : '', 16), theme.quiet],
        picture.join(' '),
      ];
    });
  });
}

/** A line for each length of ship. A ship that is found turns into ticks. */
function hullRows(ships: HullsPanel['ships']): Line[] {
  const draw = ({ length, found }: HullsPanel['ships'][number]): Span => {
    const pieces = solitaire.piecesOf(length).map((piece) => (found ? '✓' : tiles[piece].text));
    return [`${pieces.join('')} `, found ? theme.good : theme.strong];
  };
  return [...new Set(ships.map(({ length }) => length))].map((length) =>
    ships.filter((ship) => ship.length === length).map(draw),
  );
}

/** A round in a line: a symbol for each shot, and what sank. */
export function roundLine({ shots, sunk }: battleship.Round, width: number): Span[] {
  const symbols = shots.map(({ hit }): Span =>
    hit ? [tiles.hit.text, theme.good] : [tiles.miss.text, theme.bad],
  );
  const where = shots.length === 1 ? ` ${cellName(shots[0])}` : '';
  const hits = shots.filter(({ hit }) => hit).map(cellName);
  const news = sunk.length > 0 ? ` sunk ${sunk.join(', ')}` : where ? '' : ` ${hits.join(' ')}`;
  return [
    ...symbols,
    [clip(where + news, width - shots.length), sunk.length > 0 ? theme.strong : {}],
  ];
}

function bodyOf(panel: Panel, width: number, rows: number): Line[] {
  switch (panel.kind) {
    case 'fleet':
      return panel.named ? shipRows(panel.ships, width) : shapeRows(panel.ships);
    case 'hulls':
      return hullRows(panel.ships);
    case 'rounds':
      return panel.rounds
        .map((round, index): Line => [
          [`${index + 1}`.padEnd(3), theme.quiet],
          ...roundLine(round, width - 3),
        ])
        .slice(-rows);
  }
}

/** A panel under its title, in so many rows, or nothing if they would hold only the title. */
export function panelLines(panel: Panel, width: number, rows: number): Line[] {
  if (rows < 3) return [];
  const title: Line = [[clip(panel.title, width), theme.heading]];
  return ['', title, ...bodyOf(panel, width, rows - 2)].slice(0, rows);
}
