import type { Defusal } from '@gridops/engine/minesweeper';
import type { Table } from '@gridops/table';
import { html } from '../dom';
import { isStray } from '../stray-presses';
import { drawIcon } from './icons';
import { createReadout } from './readout';
import type { Widget } from './widget';
import { createWires, sizeOfWires } from './wires';

export interface BombState {
  readonly table: Pick<Table, 'now'>;
  readonly defusal: Defusal;
  /** Without it the bomb is only watched. */
  readonly onCut?: (wire: number) => void;
  /** Called on each beat of the fuse, for a sound. */
  readonly onTick?: () => void;
}

/** With this many milliseconds left, the ticking doubles. */
const urgent = 3000;

function createFuse(): Required<Widget<BombState>> {
  const [fuse, seconds] = [html('i'), createReadout()];
  const element = html('div', { class: 'countdown' }, html('div', {}, fuse), seconds.element);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastBeat: number | undefined;
  const stop = (): void => clearTimeout(timer);

  function show(state: BombState): void {
    const { deadline, puzzle } = state.defusal;
    const left = Math.max(deadline - state.table.now(), 0);
    fuse.style.width = `${(100 * left) / puzzle.allowed}%`;
    element.toggleAttribute('data-urgent', left < urgent);
    seconds.show({ label: 'Seconds', role: 'timer', value: (left / 1000).toFixed(1) });
    const beat = Math.floor(left / (left < urgent ? 250 : 500));
    if (beat !== lastBeat) state.onTick?.();
    lastBeat = beat;
    stop();
    timer = setTimeout(show, 50, state);
  }
  return { element, show, stop };
}

function createWireEnds(): Widget<BombState> {
  const element = html('div', { class: 'wire-ends' });
  let buttons: HTMLElement[] = [];
  return {
    element,
    show({ defusal: { puzzle, cut }, onCut }) {
      if (buttons.length !== puzzle.wires) {
        buttons = Array.from({ length: puzzle.wires }, (_, wire) =>
          html('button', { type: 'button', 'aria-label': `Cut wire ${wire + 1}` }),
        );
        element.replaceChildren(...buttons);
      }
      buttons.forEach((button, wire) => {
        const isCut = cut.includes(wire);
        button.onclick = (event) => {
          if (!isCut && !isStray(event)) onCut?.(wire);
        };
        button.setAttribute('aria-disabled', String(isCut || !onCut));
        // A button that is redrawn while it is held down loses its click.
        if (button.dataset.cut === String(isCut)) return;
        button.dataset.cut = String(isCut);
        button.replaceChildren(drawIcon(isCut ? 'check' : 'cutters'), String(wire + 1));
      });
    },
  };
}

/** A bomb's insides: the fuse, the wires, and a button under the end of each. */
export function createBomb(): Required<Widget<BombState>> {
  const [countdown, wires, ends] = [createFuse(), createWires(), createWireEnds()];
  const tangle = html('div', { class: 'tangle' }, wires.element, ends.element);
  return {
    element: html('div', { class: 'bomb' }, countdown.element, tangle),
    show(state) {
      const { puzzle } = state.defusal;
      const [width, height] = sizeOfWires(puzzle);
      tangle.style.setProperty('--wires', String(puzzle.wires));
      tangle.style.setProperty('--aspect', String(width / height));
      countdown.show(state);
      wires.show(state.defusal);
      ends.show(state);
    },
    stop: countdown.stop,
  };
}
