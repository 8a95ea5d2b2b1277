import type { Interlude, ScreenBoard, Table } from '@gridops/table';
import { html, path, setChildren, setText, svg, withVariables } from '../dom';
import { createBomb } from '../widgets/bomb';
import { button } from '../widgets/button';
import { createCountdown } from '../widgets/countdown';
import type { Widget } from '../widgets/widget';
import type { Hands } from './hands';

export interface Stamp {
  readonly words: string;
  readonly won: boolean;
}

export interface CoverState {
  readonly interlude?: Interlude | null;
  readonly secret?: ScreenBoard['secret'];
  readonly stamp?: Stamp | null;
}

/** All that may be seen of a secret board: a fill as high as its progress. */
function createProgress(): Widget<number> {
  const figure = html('b');
  const waves = path('waves', `M0 4q5-6 10 0${'t10 0'.repeat(23)}V9H0z`);
  const surface = svg('svg', { viewBox: '0 0 240 8', preserveAspectRatio: 'none' }, waves);
  const element = html('div', { class: 'progress-cover', 'aria-hidden': 'true' }, surface, figure);
  return {
    element,
    show(percent) {
      withVariables(element, { percent: `${percent}%` });
      setText(figure, `${percent}%`);
    },
  };
}

/** What lies over a board: an interlude, or else its progress, or else the game's result. */
export function createCover(table: Table, hands?: Hands): Required<Widget<CoverState>> {
  const element = html('div', { class: 'board-slot' });
  const [countdown, progress, bomb] = [createCountdown(), createProgress(), createBomb()];
  const watchedBomb = html('div', { class: 'board-cover' }, bomb.element);
  const carryOn =
    hands && button('Carry on', 'play', () => hands.send({ type: 'resume' }), 'primary');
  const pause = html('div', { class: 'board-cover' }, html('h2', {}, 'Paused'), carryOn);
  const [headline, reason] = [html('h2'), html('p')];
  const retry = hands && button('Try again', 'again', () => table.retry?.(), 'primary');
  const stall = html('div', { class: 'board-cover', role: 'alert' }, headline, reason, retry);
  const stamped = html('div', { class: 'stamp motion', 'aria-hidden': 'true' });

  function draw({ interlude, secret, stamp }: CoverState): Element | null {
    if (interlude?.kind === 'pause') return pause;
    if (interlude?.kind === 'stalled') {
      setText(headline, interlude.headline);
      setText(reason, interlude.reason);
      return stall;
    }
    if (interlude?.kind === 'countdown') {
      countdown.show({ table, whoStarts: interlude.whoStarts, onSignal: hands?.onSignal });
      return countdown.element;
    }
    // A player's own bomb covers the whole page.
    if (interlude?.kind === 'defusal' && !hands) {
      bomb.show({ table, defusal: interlude.defusal });
      return watchedBomb;
    }
    if (secret) {
      progress.show(secret.percent);
      return progress.element;
    }
    if (!stamp) return null;
    setText(stamped, stamp.words);
    stamped.toggleAttribute('data-won', stamp.won);
    return stamped;
  }

  function stop(): void {
    countdown.stop();
    bomb.stop();
  }

  return {
    element,
    show(state) {
      stop();
      setChildren(element, draw(state));
    },
    stop,
  };
}
