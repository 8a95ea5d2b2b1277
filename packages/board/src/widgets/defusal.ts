import { plural } from '@gridops/table';
import { homeOf, html } from '../dom';
import { createBomb, type BombState } from './bomb';
import type { Widget } from './widget';

const title = 'Bomb! Defuse it';

function focusedIn(root: DocumentOrShadowRoot): Element | null {
  const focused = root.activeElement;
  return focused?.shadowRoot ? (focusedIn(focused.shadowRoot) ?? focused) : focused;
}

/**
 * The defusal, over the whole page from when it is shown until it is stopped. It is a popover that
 * keeps the keys to itself: a modal `<dialog>` makes the page inert, which restyles every cell.
 */
export function createDefusal(): Required<Widget<BombState>> {
  const bomb = createBomb();
  const liveWires = html('b');
  const task = html('p', {}, 'Follow the ', liveWires, ' and cut their ends.');
  const element = html(
    'div',
    {
      class: 'defusal',
      popover: 'manual',
      role: 'dialog',
      'aria-modal': 'true',
      'aria-label': title,
      tabindex: -1,
    },
    html('div', { class: 'casing' }, html('h2', {}, title), task, bomb.element),
  );
  let close: (() => void) | undefined;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    const buttons = [...element.querySelectorAll('button')];
    if (/^[1-9]$/.test(event.key) && !event.repeat) buttons.at(Number(event.key) - 1)?.click();
    if (event.key !== 'Tab') return;
    event.preventDefault();
    const at = buttons.findIndex((button) => button === focusedIn(element.ownerDocument));
    buttons.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % buttons.length)?.focus();
  }

  function open(): () => void {
    const home = homeOf(element);
    const opener = focusedIn(home.document) as HTMLElement | null;
    element.showPopover();
    // Not on a button, or the key that struck the bomb could also cut a wire.
    element.focus({ preventScroll: true });
    // On the window, so that the number keys work wherever a stray click has left the focus.
    home.addEventListener('keydown', onKeyDown, true);
    return () => {
      home.removeEventListener('keydown', onKeyDown, true);
      if (element.isConnected) element.hidePopover();
      opener?.focus({ preventScroll: true });
    };
  }

  return {
    element,
    show(state) {
      liveWires.textContent = plural(state.defusal.puzzle.live.length, 'sparking wire');
      bomb.show(state);
      close ??= open();
    },
    stop() {
      bomb.stop();
      close?.();
      close = undefined;
    },
  };
}
