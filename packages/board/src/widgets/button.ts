import { html } from '../dom';
import { drawIcon, type GameIcon } from './icons';

/** A `square` one shows only its icon. */
export function button(
  label: string,
  icon: GameIcon,
  onClick: () => void,
  tone: 'plain' | 'primary' | 'square' = 'plain',
): HTMLButtonElement {
  const name = tone === 'square' ? label : undefined;
  const attributes = { type: 'button', class: `button ${tone}`, 'aria-label': name, title: name };
  const made = html('button', attributes, drawIcon(icon), !name && label);
  made.addEventListener('click', onClick);
  return made;
}
