import type { Defusal } from '@gridops/engine/minesweeper';
import type { BoardConfig } from '../config';
import { html } from '../dom';
import { createWires } from './wires';

/** Milliseconds between looks at the fuse. It burns one longer, so as never to end before the game's. */
const beat = 50;

/**
 * The defusal of a board with no screen around it, small enough for `createBoard` to carry. It offers
 * the wires if `onDefuse` is there to hear of them. Gives the function that takes it away.
 */
export function lightFuse(
  card: Element,
  { cell, puzzle }: Defusal,
  config: () => BoardConfig,
): () => void {
  const end = performance.now() + puzzle.allowed + beat;
  const isOffered = !!config().onDefuse;
  const [wires, fuse] = [createWires(), html('progress', { 'aria-label': 'Fuse' })];
  const buttons = Array.from({ length: puzzle.wires }, (_, wire) => {
    const button = html('button', { 'aria-label': `Cut wire ${wire + 1}` }, String(wire + 1));
    button.onclick = () => {
      if (!button.ariaDisabled) config().onDefuse?.({ type: 'cut', wire });
    };
    return button;
  });
  const words = isOffered
    ? 'Bomb! Follow each sparking wire, and cut its end.'
    : 'Bomb! It is about to go off.';
  const dialog = html('dialog', { class: 'bomb', 'aria-label': words, tabindex: -1 }, words, fuse);
  if (isOffered) dialog.append(wires.element, html('div', { class: 'wire-ends' }, ...buttons));
  dialog.onkeydown = ({ key }) => buttons.find((button) => button.textContent === key)?.click();

  function putOut(): void {
    clearInterval(timer);
    dialog.close();
    dialog.remove();
  }

  function burn(): void {
    const { view, onMove, onDefuse } = config();
    const cut = ('defusal' in view && view.defusal?.cut) || [];
    fuse.value = (end - performance.now()) / puzzle.allowed;
    wires.show({ puzzle, cut });
    for (const wire of cut) buttons[wire].ariaDisabled = 'true';
    if (fuse.value === 0) {
      putOut();
      // After a deadline, the engine takes any move for a tick.
      if (onDefuse) onDefuse({ type: 'tick' });
      else onMove?.({ type: 'reveal', cell });
    } else if (isOffered && !dialog.open && dialog.isConnected) {
      dialog.showModal();
      // Not on a button, or the key that struck the bomb could also cut a wire.
      dialog.focus();
    }
  }

  const timer = setInterval(burn, beat);
  card.appendChild(dialog).open = !isOffered;
  burn();
  return putOut;
}
