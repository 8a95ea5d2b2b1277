import type { Heading } from '@gridops/table';
import { html, setText } from '../dom';
import type { Widget } from './widget';

/** What tells one of two boards from the other, and marks the one at which the next move is made. */
export function createHeading(): Widget<Heading> {
  const [title, note, turn] = [html('h2'), html('p'), html('p', { class: 'turn' })];
  const element = html('div', { class: 'board-title' }, html('div', {}, title, note), turn);
  return {
    element,
    show(heading) {
      element.toggleAttribute('data-turn', heading.turn !== null);
      setText(title, heading.title);
      setText(note, `${heading.note}, ${heading.score}`);
      setText(turn, heading.turn ?? '');
    },
  };
}
