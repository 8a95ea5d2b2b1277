import type { Board as Drawn, BoardConfig } from '@gridops/board';
import {
  use,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { notify } from '../../kit/controls/notices';
import { useStore } from '../../kit/store';
import { look } from '../../kit/theme/theme';
import type { Annotations } from './annotations';
import './board.css';
import { CellsFeedContext } from './cells-feed';

type SlotName = 'head' | 'foot' | 'cover';
type SetHere =
  SlotName | 'theme' | 'odds' | 'highlights' | 'autofocus' | 'cellSize' | 'onZoom' | 'onDecline';

export interface BoardProps
  extends Omit<BoardConfig, SetHere>, Partial<Record<SlotName, ReactNode>> {
  readonly label: string;
  readonly annotations?: Annotations;
}

/** By the board's name and rules, so that the next game opens as the last was left. */
const chosenSizes = new Map<string, number>();

function createSlot(className: string): HTMLElement {
  return Object.assign(document.createElement('div'), { className });
}

interface Props extends BoardProps {
  readonly create: (element: Element, config: BoardConfig) => Drawn;
}

/** The board that `create` makes, as a component in the app's theme. */
export function DrawnBoard({
  create,
  head,
  foot,
  cover,
  annotations = {},
  ...rest
}: Props): ReactElement {
  const { theme } = useStore(look);
  const feed = use(CellsFeedContext);
  const element = useRef<HTMLDivElement>(null);
  const drawn = useRef<{ board: Drawn; config: BoardConfig }>(null);
  const [slots] = useState(() => ({
    head: createSlot('board-head'),
    foot: createSlot('board-foot'),
    cover: createSlot('board-cover-slot'),
  }));
  const { odds, pointed, proof, lines, played, start } = annotations;
  const highlights = useMemo(
    () => ({ pointed, proof, lines, played, start }),
    [pointed, proof, lines, played, start],
  );

  // A plain effect runs after the paint, and a click on the board in between would be lost.
  useLayoutEffect(() => {
    const name = `${rest.label} ${'config' in rest.view ? JSON.stringify(rest.view.config) : ''}`;
    const config: BoardConfig = {
      ...rest,
      theme,
      odds,
      ...feed?.get(),
      highlights,
      autofocus: true,
      cellSize: chosenSizes.get(name),
      head: head ? slots.head : undefined,
      foot: foot ? slots.foot : undefined,
      cover: slots.cover,
      onZoom: (size) => chosenSizes.set(name, size),
      onDecline: notify,
    };
    if (!element.current) return;
    const board = drawn.current?.board ?? create(element.current, config);
    // A prop that is no longer given must be cleared.
    const cleared = Object.keys(drawn.current?.config ?? {}).map(
      (key) => [key, undefined] as const,
    );
    if (drawn.current) board.set({ ...Object.fromEntries(cleared), ...config });
    drawn.current = { board, config };
  });
  useLayoutEffect(() => feed?.subscribe(() => drawn.current?.board.set(feed.get())), [feed]);
  useLayoutEffect(
    () => () => {
      drawn.current?.board.destroy();
      drawn.current = null;
    },
    [],
  );

  return (
    <div ref={element} className="board">
      {createPortal(head, slots.head)}
      {createPortal(foot, slots.foot)}
      {createPortal(cover, slots.cover)}
    </div>
  );
}
