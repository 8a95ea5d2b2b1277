import type { ScreenBoard, Table } from '@gridops/table';
import type { BoardConfig } from '../config';
import { html, setChildren, setText } from '../dom';
import { createGauges, type GaugesState } from '../widgets/gauges';
import { createHeading } from '../widgets/heading';
import { createHulls } from '../widgets/hulls';
import type { Widget } from '../widgets/widget';
import { createBoardHolder } from './board-holder';
import { createCover, type CoverState } from './cover';
import type { Hands } from './hands';

export interface DressedState extends Omit<CoverState, 'secret'> {
  readonly board: ScreenBoard;
  readonly config: BoardConfig;
  /** A button for its foot. */
  readonly button?: Element;
  readonly onAgain?: () => void;
}

/** One board of a screen, with all that stands above it, below it and over it. */
export function createDressedBoard(table: Table, hands?: Hands): Required<Widget<DressedState>> {
  const [holder, cover] = [createBoardHolder(), createCover(table, hands)];
  const [heading, hulls] = [createHeading(), createHulls()];
  const [above, below] = [createGauges(), createGauges()];
  const report = html('p', { class: 'last-round' });
  const head = html('div', { class: 'board-slot' });
  const foot = html('div', { class: 'board-slot board-foot' });
  let shownAbove: GaugesState = { table, gauges: [], onSignal: hands?.onSignal };

  // A front end that announces the game's events has said this already.
  if (!hands?.onSignal) report.setAttribute('aria-live', 'polite');

  const showAbove = (changes: Partial<GaugesState>): void =>
    above.show((shownAbove = { ...shownAbove, ...changes }));

  function showHead({ board, onAgain }: DressedState): Element | undefined {
    const fleet = board.panels.find((panel) => panel.kind === 'hulls');
    if (board.heading) heading.show(board.heading);
    if (fleet) hulls.show(fleet);
    showAbove({ gauges: board.head, onAgain });
    const gauges = board.head.length > 0 && above.element;
    setChildren(head, board.heading && heading.element, fleet && hulls.element, gauges);
    return head.hasChildNodes() ? head : undefined;
  }

  function showFoot({ board, button }: DressedState): Element | undefined {
    if (board.report) setText(report, board.report.text);
    below.show({ table, gauges: board.foot });
    setChildren(foot, board.report && report, board.foot.length > 0 && below.element, button);
    return foot.hasChildNodes() ? foot : undefined;
  }

  return {
    element: holder.element,
    show(state) {
      const { label, side, secret } = state.board;
      cover.show({ ...state, secret });
      holder.show({
        ...state.config,
        label,
        side,
        head: showHead(state),
        foot: showFoot(state),
        cover: cover.element,
        onPress: (pressed) => showAbove({ pressed }),
      });
    },
    stop() {
      for (const part of [holder, cover, above, below]) part.stop();
    },
  };
}
