import {
  endWords,
  screenOf,
  type Screen,
  type ScreenBoard,
  type Snapshot,
  type Table,
} from '@gridops/table';
import type { BoardConfig } from '../config';
import { html, setAttribute } from '../dom';
import { button } from '../widgets/button';
import { createDefusal } from '../widgets/defusal';
import type { Widget } from '../widgets/widget';
import type { Stamp } from './cover';
import { createDressedBoard, type DressedState } from './dressed-board';
import type { Hands } from './hands';
import { createPlacement } from './placement';

export interface BoardsState {
  /** It may trail the table's own, while odds are worked out. */
  readonly snapshot: Snapshot;
  /** The front end's settings for the board of a name, such as its theme. */
  readonly settings: (label: string) => Partial<BoardConfig>;
  /** For the first board. */
  readonly annotations?: Pick<BoardConfig, 'odds' | 'highlights'>;
  /** Whether a result is stamped on the first board. */
  readonly stamped?: boolean;
  readonly onAgain?: () => void;
}

export interface Boards extends Required<Widget<BoardsState>> {
  /** Puts the keyboard on the first board. */
  readonly focus: () => void;
}

function stampOf(snapshot: Snapshot): Stamp | null {
  const ending = endWords(snapshot);
  return ending && { words: ending.headline, won: snapshot.view.status !== 'lost' };
}

/** A replay of a duel keeps to one player's board even at its end, so that its controls stay put. */
export function boardsShown(snapshot: Snapshot): readonly ScreenBoard[] {
  const { boards } = screenOf(snapshot);
  const [first] = boards;
  const isReplay = snapshot.reader !== undefined;
  return isReplay && first.own && first.head.some(({ kind }) => kind === 'clock')
    ? [{ ...first, head: boards.flatMap(({ head }) => head) }]
    : boards;
}

/** Tells the styles how to lay the boards out. */
function describeLayout(element: Element, { boards }: Screen, placing: boolean): void {
  const [{ diagram, own, secret, head }] = boards;
  const clocks = head.filter((gauge) => gauge.kind === 'clock');
  const ownTurn = clocks.some((clock) => clock.own && clock.state === 'running');
  setAttribute(element, 'data-kind', diagram.kind);
  element.toggleAttribute('data-pair', boards.length > 1 && !placing);
  element.toggleAttribute('data-watching', !own);
  element.toggleAttribute('data-secret', secret !== undefined);
  element.toggleAttribute('data-clocked', clocks.length > 0);
  element.toggleAttribute('data-own-turn', ownTurn);
}

/**
 * Draws the screen of any game at a table: its boards with their gauges, and whatever interrupts
 * play. Without `hands` the game is only watched.
 */
export function createBoards(table: Table, hands?: Hands): Boards {
  const element = html('div', { class: 'boards' });
  const dressed: Required<Widget<DressedState>>[] = [];
  const defusal = createDefusal();
  const undo = button('Undo', 'undo', rubOut, 'square');
  let placement: Required<Widget<BoardConfig>> | undefined;

  function focus(): void {
    const board = element.querySelector('.board > div')?.shadowRoot;
    board?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  function rubOut(): void {
    hands?.rubOut();
    // The button is now disabled, and would drop the keyboard.
    if (!hands?.canRubOut) focus();
  }

  function add<Part extends Widget<never>>(part: Part): Part {
    element.append(part.element);
    return part;
  }

  function remove(part: Required<Widget<never>>): void {
    part.stop();
    part.element.remove();
  }

  function playingConfig({ view, pending }: Snapshot, { boards }: Screen): Partial<BoardConfig> {
    // A board that takes moves keeps room for its tools, which one of a finished pair does not need.
    if (!hands || (view.over && boards.length > 1)) return {};
    return {
      pending,
      pencil: hands.sketch.pencilled,
      onPencil: (pencilled) => hands.note({ pencilled }),
      onMove: (move) => hands.send(move),
    };
  }

  function showBoards(state: BoardsState, screen: Screen): void {
    const { snapshot, settings, annotations, stamped, onAgain } = state;
    const { boards, interlude, actions } = screen;
    undo.disabled = !hands?.canRubOut;
    boards.forEach((board, index) => {
      const config = { ...settings(board.label), view: snapshot.view };
      const shown = (dressed[index] ??= add(createDressedBoard(table, hands)));
      if (index > 0) shown.show({ board, config });
      else
        shown.show({
          board,
          config: { ...config, ...annotations, ...playingConfig(snapshot, screen) },
          interlude,
          stamp: stamped ? stampOf(snapshot) : null,
          button: hands && 'rubOut' in actions ? undo : undefined,
          onAgain,
        });
    });
  }

  function showDefusal({ interlude }: Screen): void {
    if (!hands || interlude?.kind !== 'defusal') {
      defusal.stop();
      return;
    }
    if (!defusal.element.isConnected) element.after(defusal.element);
    defusal.show({
      table,
      defusal: interlude.defusal,
      onCut: (wire) => hands.send({ type: 'cut', wire }),
      onTick: () => hands.onSignal?.('tick'),
    });
  }

  function show(state: BoardsState): void {
    const { snapshot, settings } = state;
    const screen = { ...screenOf(snapshot), boards: boardsShown(snapshot) };
    const placing = hands && screen.interlude?.kind === 'placement' ? screen.interlude : null;
    const hadFocus = element.matches(':focus-within');
    describeLayout(element, screen, placing !== null);
    dressed.splice(placing ? 0 : screen.boards.length).forEach(remove);
    if (hands && placing) {
      placement ??= add(createPlacement(placing.rules, hands));
      placement.show({ ...settings('Your waters'), view: snapshot.view });
    } else {
      if (placement) remove(placement);
      placement = undefined;
      showBoards(state, screen);
    }
    // The button that had the keyboard has gone.
    if (hadFocus && !element.matches(':focus-within')) focus();
    showDefusal(screen);
  }

  function stop(): void {
    defusal.stop();
    defusal.element.remove();
    dressed.splice(0).forEach(remove);
    if (placement) remove(placement);
    placement = undefined;
  }

  return { element, show, stop, focus };
}
