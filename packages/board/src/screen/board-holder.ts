import type { Board, BoardConfig } from '../config';
import { drawBoard } from '../create-board';
import { html } from '../dom';
import type { Widget } from '../widgets/widget';

/** A board as a widget. It is made when it is first shown, by which time it must be in the page. */
export function createBoardHolder(): Required<Widget<BoardConfig>> {
  const element = html('div', { class: 'board' });
  let drawn: { readonly board: Board; readonly config: BoardConfig } | undefined;
  return {
    element,
    show(config) {
      const board = drawn?.board ?? drawBoard(element, config);
      // A setting that is no longer given must be cleared.
      const cleared = Object.keys(drawn?.config ?? {}).map((key) => [key, undefined] as const);
      if (drawn) board.set({ ...Object.fromEntries(cleared), ...config });
      drawn = { board, config };
    },
    stop() {
      drawn?.board.destroy();
      drawn = undefined;
    },
  };
}
