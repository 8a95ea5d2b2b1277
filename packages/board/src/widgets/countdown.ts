import type { Table } from '@gridops/table';
import { html, setText } from '../dom';
import type { OnSignal, Widget } from './widget';

interface State {
  readonly table: Pick<Table, 'startsIn'>;
  readonly whoStarts: string;
  readonly onSignal?: OnSignal;
}

/** The seconds until a duel starts, over a board that can be read but not yet played. */
export function createCountdown(): Required<Widget<State>> {
  const [figure, starter] = [html('div'), html('bdi')];
  const caption = html('span', { class: 'caption' }, 'The duel starts in');
  const timer = html('div', { role: 'timer', 'aria-label': 'Countdown' }, caption, figure, starter);
  let nextLook: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(nextLook);

  function show(state: State): void {
    const seconds = String(Math.max(Math.ceil((state.table.startsIn?.() ?? 0) / 1000), 1));
    setText(starter, state.whoStarts);
    if (figure.textContent !== seconds) {
      // A new element, so that each figure pops up.
      figure.replaceChildren(html('b', {}, seconds));
      state.onSignal?.('tick');
    }
    stop();
    nextLook = setTimeout(show, 100, state);
  }
  return { element: html('div', { class: 'duel-countdown' }, timer), show, stop };
}
