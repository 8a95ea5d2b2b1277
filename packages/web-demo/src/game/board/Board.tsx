import type { BoardConfig } from '@gridops/board';
import { createBoardHolder } from '@gridops/board/screen';
import { useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Widget } from '../../kit/controls/Widget';
import { useAnnotations, type Annotations } from './annotations';
import { useBoardSettings } from './useBoardSettings';

type SlotName = 'head' | 'foot' | 'cover';
type SetHere =
  | SlotName
  | 'theme'
  | 'odds'
  | 'highlights'
  | 'autofocus'
  | 'cellSize'
  | 'onZoom'
  | 'tool'
  | 'onTool'
  | 'onDecline';

export interface BoardProps
  extends Omit<BoardConfig, SetHere>, Partial<Record<SlotName, ReactNode>> {
  readonly label: string;
  readonly annotations?: Annotations;
}

const createSlot = (): HTMLElement =>
  Object.assign(document.createElement('div'), { className: 'board-slot' });

/** A board that is no game at a table, such as a drill or a position to analyse. */
export function Board({ head, foot, cover, annotations, ...rest }: BoardProps): ReactElement {
  const [slots] = useState(() => ({ head: createSlot(), foot: createSlot(), cover: createSlot() }));
  const config: BoardConfig = {
    ...rest,
    ...useBoardSettings(rest.view)(rest.label),
    ...useAnnotations(annotations),
    head: head ? slots.head : undefined,
    foot: foot ? slots.foot : undefined,
    cover: slots.cover,
  };
  return (
    <>
      <Widget create={createBoardHolder} state={config} />
      {createPortal(head, slots.head)}
      {createPortal(foot, slots.foot)}
      {createPortal(cover, slots.cover)}
    </>
  );
}
