import type { BoardMove } from '@gridops/board';
import { createPuzzleCounters } from '@gridops/board/widgets';
import type { View } from '@gridops/engine/solitaire';
import { reverseOf, withPendingMarks } from '@gridops/table';
import type { ReactElement } from 'react';
import { Board } from '../../board/Board';
import { Button } from '../../../kit/controls/Button';
import { Widget } from '../../../kit/controls/Widget';
import { Paused } from '../../board/Paused';
import { useSketch } from '../../../saved/history/sketch';
import { useShortcuts } from '../../../kit/useShortcuts';
import { sendMove } from '../../board/useTable';
import type { BoardsProps } from '../definition';

/** They are saved with the game at every move. */
const mostUndone = 200;

/** A puzzle, under its fleet and its timer. */
export function SolitaireBoards({
  table,
  snapshot: { pending },
  view,
  live,
  annotations,
  cover,
}: BoardsProps<View>): ReactElement {
  const [reversals, setReversals] = useSketch('reversals', () => []);
  const mark = (move: BoardMove): void => {
    if (move.type === 'mark')
      setReversals(
        [...reversals, reverseOf(withPendingMarks(view, pending), move)].slice(-mostUndone),
      );
    sendMove(table, move);
  };
  const last = live && view.status === 'playing' ? reversals.at(-1) : undefined;
  const undo =
    last &&
    ((): void => {
      setReversals(reversals.slice(0, -1));
      sendMove(table, last);
    });
  useShortcuts({ u: undo });

  return (
    <Board
      label="Puzzle"
      view={view}
      pending={pending}
      onMove={live ? mark : undefined}
      head={<Widget create={createPuzzleCounters} state={{ table, view }} />}
      foot={
        live && !view.over && <Button icon="undo" label="Undo" disabled={!undo} onClick={undo} />
      }
      cover={view.status === 'paused' ? <Paused table={table} live={live} /> : cover}
      annotations={annotations}
    />
  );
}
