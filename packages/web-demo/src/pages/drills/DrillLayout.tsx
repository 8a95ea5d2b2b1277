import type { Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Board, type BoardProps } from '../../game/board/Board';
import '../../game/play/play.css';
import '../../game/play/narrow.css';

interface Props extends Pick<BoardProps, 'annotations' | 'onMove' | 'cover'> {
  readonly squares: Grid<Square>;
  /** What to do, written over the board. */
  readonly task: string;
  readonly bombsLeft?: number;
  /** The side panel. Its primary button takes the focus whenever the board has no move to offer. */
  readonly children: ReactNode;
}

/** Boards up to this side fit any screen, and need no zoom buttons. */
const smallSide = 10;

export function DrillLayout({ squares, task, bombsLeft, children, ...rest }: Props): ReactElement {
  const [across, down] = [squares[0].length, squares.length];
  const panel = useRef<HTMLDivElement>(null);
  const isSettled = !rest.onMove;
  useEffect(() => {
    const primary = panel.current?.querySelector<HTMLElement>('.primary');
    if (!isSettled || !primary) return;
    primary.focus({ preventScroll: true });
    primary.scrollIntoView({ block: 'nearest' });
  }, [isSettled, squares]);

  return (
    <div className="game-layout fitted drill" style={{ '--across': across, '--down': down }}>
      <Board
        {...rest}
        view={{ game: 'minesweeper', board: squares }}
        label="Drill"
        controls={Math.max(across, down) > smallSide}
        head={
          <div className="drill-task">
            <h1>{task}</h1>
            {bombsLeft !== undefined && (
              <p>
                <b>{bombsLeft}</b>{' '}
                <span className="caption">{bombsLeft === 1 ? 'bomb' : 'bombs'} left</span>
              </p>
            )}
          </div>
        }
      />
      <div ref={panel} className="card stack drill-panel">
        {children}
      </div>
    </div>
  );
}
