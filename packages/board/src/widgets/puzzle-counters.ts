import type { View } from '@gridops/engine/solitaire';
import { formatMinutes, plural, type Table } from '@gridops/table';
import { html } from '../dom';
import { createTimer } from './timer';
import type { Widget } from './widget';

interface State {
  readonly table: Pick<Table, 'now'>;
  readonly view: View;
}

function drawShip({ length, found }: View['ships'][number]): HTMLElement {
  const name = `Ship of ${plural(length, 'cell')}${found ? ', found' : ''}`;
  return html(
    'li',
    { 'data-found': found ? '' : undefined },
    html('span', { role: 'img', 'aria-label': name }, ...Array.from({ length }, () => html('i'))),
  );
}

/** What stands over a puzzle: its fleet, ticked off as it is found, and the time. */
export function createPuzzleCounters(): Required<Widget<State>> {
  const [caption, ships] = [html('span', { class: 'caption' }), html('ul')];
  const timer = createTimer(formatMinutes);
  let drawn = '';
  return {
    element: html(
      'div',
      { class: 'puzzle-counters' },
      html('div', {}, ships, caption),
      timer.element,
    ),
    show({ table, view }) {
      timer.show({ table, timer: view.timer });
      const key = JSON.stringify(view.ships);
      if (key === drawn) return;
      drawn = key;
      const found = view.ships.filter((ship) => ship.found).length;
      caption.textContent = `Ships found: ${found} of ${view.ships.length}`;
      ships.replaceChildren(...view.ships.map(drawShip));
    },
    stop: timer.stop,
  };
}
