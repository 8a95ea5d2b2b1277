import { failed } from '@gridops/engine';
import { hint, type View } from '@gridops/engine/solitaire';
import { reverseOf, type MarkMove } from '@gridops/table';
import type { BoardMove } from '../../config';
import { html } from '../../dom';
import { createPuzzleCounters } from '../../widgets/puzzle-counters';
import { button } from '../button';
import type { GameDefinition } from './definition';

export const solitaire: GameDefinition<View> = {
  createBoards({ table, cover, addBoard, focus, say, send }, first) {
    const counters = createPuzzleCounters();
    const reversals: MarkMove[] = [];
    let shown = first;
    const mark = (move: BoardMove): void => {
      if (move.type === 'mark') reversals.push(reverseOf(shown, move));
      send?.(move);
    };
    const undo = button(
      'Undo',
      'undo',
      () => {
        const move = reversals.pop();
        if (reversals.length === 0) focus();
        if (move) send?.(move);
      },
      'square',
    );
    const help = button(
      'Hint',
      'hint',
      () => {
        table.unrank('hint');
        const next = hint(shown);
        if (failed(next)) return;
        const { cells, clues, lines, sentence } = next.right;
        board.set({ highlights: { pointed: cells, proof: clues, lines } });
        say(sentence);
      },
      'square',
    );
    const board = addBoard({
      view: first,
      head: counters.element,
      foot: send && html('div', { class: 'buttons' }, undo, help),
      cover,
      onMove: send && mark,
    });

    return {
      show(view) {
        shown = view;
        board.set({ view, highlights: undefined });
        counters.show({ table, view });
        help.disabled = view.over;
        undo.disabled = view.over || reversals.length === 0;
      },
      stop: counters.stop,
    };
  },
};
