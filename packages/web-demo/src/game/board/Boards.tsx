import { createBoards, type BoardsState, type Hands } from '@gridops/board/screen';
import type { Table } from '@gridops/table';
import type { ReactElement } from 'react';
import { Widget } from '../../kit/controls/Widget';
import { useStore } from '../../kit/store';
import { useAnnotations, type Annotations } from './annotations';
import { flagChord, questionMarks } from './mine-options';
import { useBoardSettings } from './useBoardSettings';

interface Props extends Pick<BoardsState, 'snapshot' | 'stamped' | 'onAgain'> {
  readonly table: Table;
  /** Absent for a spectator, and in a review. */
  readonly hands?: Hands;
  readonly annotations: Annotations;
}

/** The boards of any game, with their gauges. Give it a new `key` for another table. */
export function Boards({ table, hands, annotations, ...rest }: Props): ReactElement {
  const common = useBoardSettings(rest.snapshot.view);
  const options = { questionMarks: useStore(questionMarks), flagChord: useStore(flagChord) };
  const state: BoardsState = {
    ...rest,
    settings: (label) => ({ ...common(label), ...options }),
    annotations: useAnnotations(annotations),
  };
  return <Widget create={() => createBoards(table, hands)} state={state} />;
}
