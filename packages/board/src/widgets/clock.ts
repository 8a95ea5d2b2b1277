import { formatClock, lowTime, timeOn, type Clock } from '@gridops/table';
import { html, path, setAttribute, setText, svg, withVariables } from '../dom';
import { createReadout } from './readout';
import type { OnSignal, Widget } from './widget';

interface State {
  readonly gauge: Clock;
  readonly now: number;
  readonly onSignal?: OnSignal;
}

/** A dial whose sector is the share of the starting time that is left. */
function createDial(): Widget<number> {
  const sector = svg('circle', { class: 'sector', r: 8.5, pathLength: 1 });
  const hand = path('hand', 'M-4 0H18');
  return {
    element: svg(
      'svg',
      { class: 'dial', viewBox: '-24 -24 48 48', 'aria-hidden': 'true' },
      svg('circle', { class: 'rim', r: 22.5 }),
      sector,
      svg('circle', { class: 'ticks', r: 20, pathLength: 120 }),
      hand,
      svg('circle', { class: 'pin', r: 2.4 }),
    ),
    show(share) {
      setAttribute(sector, 'stroke-dasharray', `${share} 1`);
      setAttribute(hand, 'transform', `rotate(${360 * share})`);
    },
  };
}

function stateInWords({ state, away, own }: Clock, low: boolean): string {
  if (state === 'won') return 'Winner';
  if (away) return 'Away';
  if (state !== 'running') return '';
  if (low) return 'Low time';
  return own ? 'Your move' : 'To move';
}

/** Signals the start of the player's turn, and ticks away their last seconds. */
function createAlarm(): (left: number | null, onSignal?: OnSignal) => void {
  let before: number | null = null;
  return (left, onSignal) => {
    const last = before;
    before = left;
    if (left === null) return;
    if (last === null) onSignal?.('turn', 'Your turn.');
    if (left >= lowTime) return;
    if (last === null || last >= lowTime)
      onSignal?.('tick', `Your turn, with less than ${lowTime / 1000} seconds left.`);
    else if (Math.floor(left / 1000) !== Math.floor(last / 1000)) onSignal?.('tick');
  };
}

/** One player's half of the chess clock, with their progress. */
export function createClock(): Widget<State> {
  const [dial, time, alarm] = [createDial(), createReadout(), createAlarm()];
  const [name, badge, figure] = [html('bdi'), html('span', { class: 'clock-state' }), html('span')];
  const progress = html('div', { class: 'progress', role: 'progressbar' }, html('i'), figure);
  const element = html(
    'div',
    { class: 'player-clock' },
    html('p', { class: 'clock-name' }, name, badge),
    html('div', { class: 'clock-time' }, dial.element, time.element),
    progress,
  );
  return {
    element,
    show({ gauge, now, onSignal }) {
      const { label, own, state, percent, initial } = gauge;
      const left = timeOn(gauge, now);
      const low = left < lowTime && (state === 'running' || state === 'waiting');
      const whose = own ? 'Your' : `${label}’s`;
      setAttribute(element, 'data-state', state);
      element.toggleAttribute('data-low', low);
      setText(name, label);
      setText(badge, stateInWords(gauge, low));
      dial.show(Math.min(left / initial, 1));
      time.show({ label: `${whose} clock`, role: 'timer', value: formatClock(left) });
      setAttribute(progress, 'aria-label', `${whose} board, cleared`);
      setAttribute(progress, 'aria-valuenow', String(percent));
      withVariables(progress, { percent: `${percent}%` });
      setText(figure, `${percent}%`);
      alarm(own && state === 'running' ? left : null, onSignal);
    },
  };
}
