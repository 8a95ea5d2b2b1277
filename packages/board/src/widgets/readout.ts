import { html } from '../dom';
import { drawIcon, type GameIcon } from './icons';
import type { Widget } from './widget';

/** A large figure over its caption. */
export interface Readout {
  readonly label: string;
  readonly value: string | number;
  readonly role?: 'timer';
  /** Draws a small count as a row of icons, of which the rest are faded. */
  readonly pips?: { readonly icon: GameIcon; readonly count: number; readonly of: number };
}

/** More icons than this cannot be counted at a glance, and are written as a figure. */
const mostPips = 10;

function drawValue({ value, pips }: Readout): Element {
  if (!pips) return html('b', {}, String(value));
  const { icon, count, of } = pips;
  if (of > mostPips) return html('b', {}, `${count}/${of}`);
  const icons = Array.from({ length: of }, (_, pip) => drawIcon(icon, pip < count ? '' : 'spent'));
  return html('span', { class: 'pips' }, ...icons);
}

export function createReadout(): Widget<Readout> {
  const element = html('div', { class: 'readout' });
  return {
    element,
    show(readout) {
      const name = `${readout.label}: ${readout.value}`;
      if (element.getAttribute('aria-label') === name) return;
      element.setAttribute('role', readout.role ?? 'img');
      element.setAttribute('aria-label', name);
      element.replaceChildren(
        drawValue(readout),
        html('span', { class: 'caption' }, readout.label),
      );
    },
  };
}
