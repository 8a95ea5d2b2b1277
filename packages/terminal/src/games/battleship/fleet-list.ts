import type { battleship } from '@gridops/engine';
import type { Line, Span } from '../../tty/canvas';
import { pad } from '../../tty/text';
import { theme } from '../../ui/theme';

type Ships = readonly battleship.ScoredShip[];

function hull({ name, cells }: battleship.Ship, sunk: readonly string[]): Span {
  const length = Math.min(cells.length, 6);
  return sunk.includes(name) ? ['▣'.repeat(length), theme.good] : ['■'.repeat(length), {}];
}

/** A line for each ship: its name, its length, and its points or that it has sunk. */
export function shipRows(ships: Ships, sunk: readonly string[], width: number): Line[] {
  const longest = Math.min(Math.max(...ships.map(({ cells }) => cells.length)), 6);
  const scored = ships.some(({ points }) => points);
  return ships.map((ship) => {
    const [body, style] = hull(ship, sunk);
    const down = sunk.includes(ship.name);
    const tail = scored ? String(ship.points ?? 0).padStart(3) : down ? ' sunk' : '     ';
    const name = pad(ship.name, width - longest - tail.length - 1);
    return [
      [`${name} `, down ? style : theme.quiet],
      [body.padEnd(longest) + tail, style],
    ];
  });
}

/** All the ships in one line, as their lengths. */
export function shipStrip(ships: Ships, sunk: readonly string[]): Line {
  return ships.flatMap((ship) => [hull(ship, sunk), ' ']);
}

/** Each different shape, drawn beside how many ships have it. */
export function shapeRows(ships: Ships): Line[] {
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
