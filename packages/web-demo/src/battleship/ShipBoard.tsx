import { cellName, sameCell, type Cell } from '@gridops/engine';
import type { LineCount, Mark, TargetView } from '@gridops/engine/battleship';
import { memo, useState, type ReactElement, type ReactNode } from 'react';
import type { Annotations } from '../chart/annotations';
import { Burst } from '../chart/Burst';
import { Chart, type SheetProps } from '../chart/Chart';
import type { Intent } from '../chart/gestures';
import { heatAmong, percentOf } from '../chart/heat';
import { Markers } from '../chart/Marker';
import { salvoStagger } from '../play/useCues';
import './board.css';
import { Hull } from './Hull';
import { Sea } from './Sea';

interface Props extends SheetProps, Annotations {
  readonly target: TargetView;
  /** Shots that a server has yet to answer. */
  readonly pending?: readonly Cell[];
  /** Without it the board is read-only. */
  readonly onPick?: (cell: Cell) => void;
  /** Laid over the water, such as ships being placed. */
  readonly children?: ReactNode;
}

type Shown = Mark | 'aimed' | 'ruled-out';

const ring = (radius: number): string =>
  `M16 ${16 - radius}a${radius} ${radius} 0 1 0 0 ${2 * radius}a${radius} ${radius} 0 1 0 0 ${-2 * radius}`;

const symbols: Record<'guns' | 'sonar', Partial<Record<Shown, ReactElement>>> = {
  guns: {
    aimed: <path className="sight" d={`${ring(9)}M16 3v8M16 21v8M3 16h8M21 16h8`} />,
    'ruled-out': <path className="pencil" d="M7 16q3-4 6 0t6 0t6 0" />,
    miss: <path className="spray" d={ring(8) + ring(3)} />,
    hit: (
      <>
        <path
          className="fire"
          d="M16 2.5l3.2 6 6.6-2.3-1.6 6.6 5.3 3.7-6 3 1.5 7-6.4-2.6-3.1 5.6-3-6-6.7 1.8 2.2-6.4L2.5 15l6.2-2.7L7 5.7l6.2 2.6z"
        />
        <circle className="heart" cx="16" cy="16" r="4.5" />
      </>
    ),
  },
  sonar: {
    miss: <path className="echo" d="M11 11l10 10M21 11L11 21" />,
    hit: <path className="echo" d={ring(8) + ring(1.5)} />,
  },
};

interface CellProps extends Cell {
  readonly shown: Shown;
  readonly sonar: boolean;
  readonly dimmed: boolean;
  readonly chance: number | null;
  /** The highest chance among the cells still to be fired at. */
  readonly best: number;
  readonly ship?: string;
}

const SeaCell = memo(function SeaCell({
  row,
  column,
  shown,
  sonar,
  dimmed,
  chance,
  best,
  ship,
}: CellProps) {
  const percent = shown === 'unknown' && chance !== null && !dimmed ? percentOf(chance) : null;
  const label = [
    cellName({ row, column }),
    shown === 'unknown' ? 'not fired at' : shown.replace('-', ' '),
    ship,
    dimmed && shown === 'unknown' && 'line complete',
    percent !== null && `${percent}% chance of a ship`,
  ];
  const symbol = symbols[sonar ? 'sonar' : 'guns'][shown] ?? symbols.guns[shown];
  return (
    <div
      role="gridcell"
      aria-label={label.filter(Boolean).join(', ')}
      className={dimmed ? `${shown} dimmed` : shown}
      data-heat={percent ? heatAmong(chance ?? 0, best) : undefined}
    >
      {percent}
      {symbol && (
        <svg key={shown} viewBox="0 0 32 32" aria-hidden="true">
          {symbol}
        </svg>
      )}
    </div>
  );
});

function Counts({
  lines,
  axis,
}: {
  lines: readonly LineCount[];
  axis: 'rows' | 'columns';
}): ReactElement {
  return (
    <ol className={`counts ${axis}`} aria-label={`Ship cells in the ${axis}`}>
      {lines.map(({ total, complete }, line) => (
        <li key={line} data-complete={complete || undefined}>
          {total}
          {complete && <span className="unseen">, all found</span>}
        </li>
      ))}
    </ol>
  );
}

/** The splashes and blasts of the latest round, unless it was fired before the board was shown. */
function Shellfire({
  target: { rounds },
  sonar,
}: {
  target: TargetView;
  sonar: boolean;
}): ReactNode {
  const [before] = useState(rounds.length);
  const round = rounds.length > before ? rounds.at(-1) : undefined;
  const blast = round?.sunk.length ? 'great-blast' : 'blast';
  return round?.shots.map((shot, index) => (
    <Burst
      key={`${rounds.length} ${index}`}
      cell={shot}
      kind={shot.hit && !sonar ? blast : 'splash'}
      delay={index * salvoStagger}
    />
  ));
}

/** A Battleship board: one fleet and the fire that it has drawn. */
export function ShipBoard({
  target,
  pending = [],
  odds,
  pointed = [],
  played = [],
  onPick,
  children,
  ...sheet
}: Props): ReactElement {
  const { marks, counts, fleet, rounds } = target;
  const size = { width: marks[0].length, height: marks.length };
  const sonar = counts !== null;
  const aimed = [...target.aimed, ...pending];
  const [ruledOut, setRuledOut] = useState<readonly Cell[]>([]);
  const best = Math.max(
    0,
    ...(odds ?? []).flatMap((line, row) =>
      line.map((chance, column) => (marks[row][column] === 'unknown' ? (chance ?? 0) : 0)),
    ),
  );

  const shownAt = (cell: Cell): Shown => {
    const mark = marks[cell.row][cell.column];
    if (mark !== 'unknown') return mark;
    if (aimed.some((shot) => sameCell(shot, cell))) return 'aimed';
    return ruledOut.some((noted) => sameCell(noted, cell)) ? 'ruled-out' : mark;
  };

  // A pencil mark is the player's own note, which the game never hears of. Any click rubs it out.
  const onAct = (cell: Cell, intent: Intent): void => {
    if (shownAt(cell) === 'ruled-out')
      setRuledOut(ruledOut.filter((noted) => !sameCell(noted, cell)));
    else if (intent === 'primary') onPick?.(cell);
    else if (shownAt(cell) === 'unknown') setRuledOut([...ruledOut, cell]);
  };

  const shipAt = (cell: Cell): string | undefined =>
    fleet?.find(({ cells }) => cells.some((part) => sameCell(part, cell)))?.name;

  return (
    <Chart
      {...sheet}
      size={size}
      className={sonar ? 'waters sonar' : 'waters'}
      spotlight={played.at(0) ?? pointed.at(0)}
      onAct={onPick && onAct}
      longPress={sonar}
      under={
        <>
          <Sea {...size} sonar={sonar} />
          {sonar && <div key={rounds.length} className="sweep motion" />}
          {fleet && (
            <svg className="sea fleet" viewBox={`0 0 ${size.width} ${size.height}`}>
              {fleet.map((ship) => (
                <Hull key={ship.name} {...ship} />
              ))}
            </svg>
          )}
        </>
      }
      over={
        <>
          {!sonar && <Markers cells={rounds.at(-1)?.shots ?? []} className="latest" />}
          <Shellfire target={target} sonar={sonar} />
          <Markers cells={pointed} className="pointed" />
          <Markers cells={played} className="played" />
          {children}
        </>
      }
      margins={
        counts && (
          <>
            <Counts lines={counts.rows} axis="rows" />
            <Counts lines={counts.columns} axis="columns" />
          </>
        )
      }
    >
      {marks.map((line, row) => (
        <div key={row} role="row">
          {line.map((mark, column) => (
            <SeaCell
              key={column}
              row={row}
              column={column}
              shown={shownAt({ row, column })}
              sonar={sonar}
              dimmed={sonar && (counts.rows[row].complete || counts.columns[column].complete)}
              chance={odds?.[row][column] ?? null}
              best={best}
              ship={shipAt({ row, column })}
            />
          ))}
        </div>
      ))}
    </Chart>
  );
}
