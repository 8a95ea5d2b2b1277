import { boundsOf } from '@gridops/engine/battleship';
import { plural, type FleetPanel, type Screen } from '@gridops/table';
import { html, svg } from '../dom';
import { drawShip } from '../games/waters/ship-drawing';
import type { Widget } from './widget';

function drawItem(
  { name, cells: shape, points, sunk }: FleetPanel['ships'][number],
  named: boolean,
): Node {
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

const drawList = ({ title, named, ships }: FleetPanel): Element =>
  html(
    'div',
    { class: 'fleet-list', 'data-named': named ? '' : undefined },
    html('h2', { class: 'caption' }, title),
    html('ul', {}, ...ships.map((ship) => drawItem(ship, named))),
  );

/** The ships that the viewer is to find, or for a spectator both fleets, struck off as they sink. */
export function createFleetLists(): Widget<Screen> {
  const element = html('div', { class: 'fleet-lists' });
  let drawn = '';
  return {
    element,
    show({ boards }) {
      const fleets = (boards[0].own ? [boards[0]] : boards).flatMap(({ panels }) =>
        panels.filter((panel) => panel.kind === 'fleet'),
      );
      const key = JSON.stringify(fleets);
      if (key !== drawn) element.replaceChildren(...fleets.map(drawList));
      drawn = key;
    },
  };
}
