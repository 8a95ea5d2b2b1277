import { cellName, neighbours, type Cell, type Grid, type Move } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { memo, useMemo, useState, type ReactElement } from 'react';
import { Chart, type SheetProps } from '../chart/Chart';
import type { Intent, Press } from '../chart/gestures';
import { heatOf, percentOf } from '../chart/heat';
import { Marker, Markers } from '../chart/Marker';
import type { Annotations, OddsRow } from '../chart/annotations';
import type { Area } from '../chart/coastline';
import { useAreaFirst, useSightOnly } from '../chart/sight';
import { Choice } from '../design/fields';
import { Aftermath } from './Aftermath';
import './board.css';
import { describeSquare, Piece } from './pieces';
import { Terrain } from './Terrain';

export interface BoardMove {
  readonly type: 'reveal' | 'chord' | 'flag';
  readonly cell: Cell;
}

interface Props extends SheetProps, Annotations {
  readonly board: Grid<Square>;
  /** The cell that a no-guess board must be started from. */
  readonly start?: Cell | null;
  /** Moves that a server has yet to answer, which are drawn at once. */
  readonly pending?: readonly Move[];
  /** Without it the board is read-only. */
  readonly onMove?: (move: BoardMove) => void;
  /** Told whether a button or finger is down on the board. */
  readonly onPressing?: (pressing: boolean) => void;
}

const tools = [
  { value: 'dig', label: 'Dig', icon: 'dig' },
  { value: 'flag', label: 'Flag', icon: 'flag' },
] as const;

interface CellProps extends Cell {
  readonly square: Square;
  /** The chance of a bomb as it is drawn, which changes far less often than the chance does. */
  readonly percent?: number;
  readonly heat?: number;
  readonly isStart: boolean;
}

const BoardCell = memo(function BoardCell(props: CellProps) {
  const { row, column, square, percent, heat, isStart } = props;
  const label = `${cellName({ row, column })}, ${describeSquare(square)}${isStart ? ', start here' : ''}`;
  if (square.kind === 'clue') {
    return (
      <div
        role="gridcell"
        aria-label={label}
        className={square.clue > 8 ? 'clue high' : `clue clue-${square.clue}`}
      >
        {square.clue > 0 && square.clue}
      </div>
    );
  }
  if (square.kind === 'covered' && percent !== undefined) {
    return (
      <div role="gridcell" aria-label={`${label}, ${percent}% chance of a bomb`} data-heat={heat}>
        {percent}
      </div>
    );
  }
  return (
    <div role="gridcell" aria-label={label} className={square.kind}>
      {square.kind !== 'covered' && <Piece square={square} />}
    </div>
  );
});

interface RowProps {
  readonly row: number;
  readonly squares: readonly Square[];
  readonly odds?: OddsRow;
  readonly startColumn?: number;
}

// The engine keeps the array of a row that a move did not change, so most rows are skipped.
const Row = memo(function Row({ row, squares, odds, startColumn }: RowProps) {
  return (
    <div role="row">
      {squares.map((square, column) => {
        const chance = odds?.[column] ?? null;
        return (
          <BoardCell
            key={column}
            row={row}
            column={column}
            square={square}
            percent={chance === null ? undefined : percentOf(chance)}
            heat={chance === null ? undefined : heatOf(chance)}
            isStart={column === startColumn}
          />
        );
      })}
    </div>
  );
});

/** The cells around a move that set off a bomb. They are drawn first, and the other bombs next. */
function blastAround(board: Grid<Square>, { row, column }: Cell): Area | null {
  const size = { width: board[0].length, height: board.length };
  const struck = [{ row, column }, ...neighbours(size, { row, column })].some(
    (cell) => board[cell.row][cell.column].kind === 'exploded',
  );
  return struck ? { top: row - 1, left: column - 1, width: 3, height: 3 } : null;
}

/** A Minesweeper board. Give it a new `key` for a board of another size. */
export function MineBoard(props: Props): ReactElement {
  const {
    board,
    start,
    pending = [],
    odds,
    pointed = [],
    proof = [],
    played = [],
    onMove,
    onPressing,
    foot,
    ...sheet
  } = props;
  const size = { width: board[0].length, height: board.length };
  const [tool, setTool] = useState<'dig' | 'flag'>('dig');
  const [pressed, setPressed] = useState<readonly Cell[]>([]);
  const [origin, setOrigin] = useState<Cell | null>(null);
  const [sight, setSight] = useState<Area | null>(null);
  const blast = useMemo(() => origin && blastAround(board, origin), [board, origin]);
  const drawn = useAreaFirst(board, blast ?? sight);
  const drawnOdds = useSightOnly(odds, sight);
  const kindAt = ({ row, column }: Cell): Square['kind'] => board[row][column].kind;

  const moveFor = (cell: Cell, intent: Intent): BoardMove['type'] | null => {
    if (intent === 'chord') return 'chord';
    if (kindAt(cell) === 'clue') return intent === 'primary' ? 'chord' : null;
    // With the flag in hand, the two gestures trade places.
    return (intent === 'primary') === (tool === 'dig') ? 'reveal' : 'flag';
  };

  const onAct = (cell: Cell, intent: Intent): void => {
    const type = moveFor(cell, intent);
    if (!type) return;
    setOrigin(cell);
    onMove?.({ type, cell });
  };

  const onPress = (press: Press | null): void => {
    const type = press && moveFor(press.cell, press.intent);
    const around = press && type === 'chord' ? neighbours(size, press.cell) : [];
    const under = press && type !== 'flag' ? [press.cell, ...around] : [];
    setPressed(under.filter((cell) => kindAt(cell) === 'covered'));
    onPressing?.(under.length > 0);
  };

  return (
    <Chart
      {...sheet}
      size={size}
      className="minefield"
      spotlight={played.at(0) ?? pointed.at(0) ?? start}
      onAct={onMove && onAct}
      onPress={onMove && onPress}
      longPress
      onSight={setSight}
      under={<Terrain board={drawn} />}
      over={
        <>
          {onMove && <Markers cells={pressed} className="pressed" />}
          {pending.map(
            (move, index) =>
              'cell' in move &&
              move.cell && (
                <Marker
                  key={index}
                  cell={move.cell}
                  className={move.type === 'reveal' ? 'pressed' : 'pending'}
                >
                  {move.type === 'flag' && <Piece square={{ kind: 'flag', flags: 1 }} />}
                </Marker>
              ),
          )}
          <Aftermath board={board} origin={played.at(0) ?? origin} />
          {start && <Marker cell={start} className="start" />}
          <Markers cells={proof} className="proof" />
          <Markers cells={pointed} className="pointed" />
          <Markers cells={played} className="played" />
        </>
      }
      foot={
        <>
          {onMove && (
            <Choice label="A tap or click will" options={tools} value={tool} onChange={setTool} />
          )}
          {foot}
        </>
      }
    >
      {drawn.map((squares, row) => (
        <Row
          key={row}
          row={row}
          squares={squares}
          odds={drawnOdds?.[row]}
          startColumn={start?.row === row ? start.column : undefined}
        />
      ))}
    </Chart>
  );
}
