import { boundsOf, type ScoredShip, type TargetView } from '@gridops/engine/battleship';
import { plural } from '@gridops/table';
import { html, svg } from '../dom';
import { drawShip } from '../games/waters/ship-drawing';
import type { Widget } from './widget';

export interface FleetListState {
  readonly ships: readonly ScoredShip[];
  readonly config: { readonly announceSunk: boolean; readonly deployed: number };
  readonly target: TargetView;
  readonly title?: string;
}

function drawItem({ name, cells: shape, points }: ScoredShip, named: boolean, sunk: boolean): Node {
  const cells = shape.map(([row, column]) => ({ row, column }));
  const { top, left, width, height } = boundsOf(cells);
  const drawing = svg(
    'svg',
    {
      viewBox: `${left} ${top} ${width} ${height}`,
      role: 'img',
      'aria-label': plural(cells.length, 'cell'),
    },
    ...cells.map(({ row, column }) =>
      svg('rect', { x: column + 0.04, y: row + 0.04, width: 0.92, height: 0.92 }),
    ),
    named && drawShip({ name, cells }),
  );
  drawing.style.setProperty('--wide', String(width));
  const worth = points ? `+${points}` : '';
  return html(
    'li',
    { 'data-sunk': sunk ? '' : undefined },
    html('span', { class: named ? 'name' : 'visually-hidden' }, name),
    drawing,
    named && html('b', {}, sunk ? 'Sunk' : worth),
  );
}

/** The ships to be found, with what each is worth, struck off as they sink. */
export function createFleetList(): Widget<FleetListState> {
  const element = html('div', { class: 'fleet-list' });
  let drawn = '';
  return {
    element,
    show({ ships, config: { announceSunk, deployed }, target, title = 'Out there' }) {
      const { sunk } = target.tally;
      const caption =
        deployed < ships.length ? `${title}: ${deployed} of these ${ships.length}` : title;
      const key = JSON.stringify([caption, ships, sunk]);
      if (key === drawn) return;
      drawn = key;
      const items = ships.map((ship) => drawItem(ship, announceSunk, sunk.includes(ship.name)));
      element.toggleAttribute('data-named', announceSunk);
      element.replaceChildren(html('h2', { class: 'caption' }, caption), html('ul', {}, ...items));
    },
  };
}
