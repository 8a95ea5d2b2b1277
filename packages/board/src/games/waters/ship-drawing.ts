import type { Cell } from '@gridops/engine';
import type { PlacedShip } from '@gridops/engine/battleship';
import { path, svg } from '../../dom';

/** A straight stretch of a ship. */
interface Run {
  readonly from: Cell;
  readonly length: number;
  readonly upright: boolean;
}

/** The longest straight stretches that make up a shape, shortest first so that the keel is on top. */
function runsOf(cells: readonly Cell[]): Run[] {
  const has = (row: number, column: number): boolean =>
    cells.some((cell) => cell.row === row && cell.column === column);
  const runs = cells.flatMap((from) =>
    [false, true].flatMap((upright) => {
      const at = (steps: number): boolean =>
        upright ? has(from.row + steps, from.column) : has(from.row, from.column + steps);
      let length = 1;
      while (at(length)) length++;
      return at(-1) || length === 1 ? [] : { from, length, upright };
    }),
  );
  return runs.length > 0
    ? runs.sort((a, b) => a.length - b.length)
    : [{ from: cells[0], length: 1, upright: false }];
}

function hullPath(length: number): string {
  const [beam, bow] = length === 1 ? [0.26, 0.45] : [0.36, 0.95];
  const [stern, stem] = [-0.42, length - 0.55];
  const side = (y: number): string =>
    `M${stern} 0Q${stern} ${y} ${stern + 0.25} ${y}H${stem - bow}Q${stem - bow / 3} ${y} ${stem} 0`;
  return side(-beam) + side(beam);
}

const turret = (x: number, facing: number): string =>
  `M${x - 0.13} 0a.13 .13 0 1 0 .26 0a.13 .13 0 1 0-.26 0M${x} -.05h${0.36 * facing}M${x} .05h${0.36 * facing}`;
const bridge = (x: number, length: number): string =>
  `M${x} -.16h${length}l.14 .16-.14 .16h${-length}z`;

/** What stands on the deck, which tells one kind of ship from another. */
function deckPath(length: number, name: string): string {
  if (name.endsWith('Carrier'))
    return 'M-.1 -.06h.5m.25 0h.5m.25 0h.5m.25 0h.5m.25 0h.5M1.6 .12h.9v.13h-.9z';
  if (name === 'Submarine')
    return 'M.7 -.12h.5a.12 .12 0 0 1 0 .24h-.5a.12 .12 0 0 1 0-.24M-.2 0h.6M1.5 0h.5';
  if (length === 1) return 'M-.2 -.08h.24v.16h-.24z';
  if (length === 2) return bridge(-0.15, 0.45) + turret(0.75, 1);
  return turret(0.1, -1) + bridge(0.5, length - 2.3) + turret(length - 1.3, 1);
}

/** A ship seen from above, in cell units. */
export function drawShip({ name, cells }: PlacedShip): SVGElement {
  const runs = runsOf(cells).map(({ from, length, upright }, index, all) =>
    svg(
      'g',
      {
        transform: `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${upright ? 90 : 0})`,
      },
      path('ship-hull', hullPath(length)),
      index === all.length - 1 && path('ship-deck', deckPath(length, name)),
    ),
  );
  return svg('g', { class: 'ship' }, ...runs);
}
