import { plural, type HullsPanel } from '@gridops/table';
import { html } from '../dom';
import type { Widget } from './widget';

function drawHull({ length, found }: HullsPanel['ships'][number]): HTMLElement {
  const name = `Ship of ${plural(length, 'cell')}${found ? ', found' : ''}`;
  return html(
    'li',
    { 'data-found': found ? '' : undefined },
    html('span', { role: 'img', 'aria-label': name }, ...Array.from({ length }, () => html('i'))),
  );
}

/** A puzzle's fleet, ticked off as it is found. */
export function createHulls(): Widget<HullsPanel> {
  const element = html('div', { class: 'hulls' });
  let drawn = '';
  return {
    element,
    show({ title, ships }) {
      const key = JSON.stringify(ships);
      if (key === drawn) return;
      drawn = key;
      element.replaceChildren(
        html('ul', {}, ...ships.map(drawHull)),
        html('span', { class: 'caption' }, title),
      );
    },
  };
}
