import type { Cell } from '@gridops/engine';
import type { CSSProperties, ReactElement, ReactNode } from 'react';

interface Props {
  readonly cell: Cell;
  readonly className: string;
  readonly style?: CSSProperties;
  readonly children?: ReactNode;
}

/** A decoration the size of a cell, in one of a chart's layers. It leaves the grid itself untouched. */
export function Marker({ cell, className, style, children }: Props): ReactElement {
  return (
    <div
      className={`marker ${className}`}
      style={{ '--row': cell.row, '--column': cell.column, ...style }}
      aria-hidden="true"
    >
      {children}
    </div>
  );
}

/** A marker on each of some cells. */
export function Markers({
  cells,
  className,
}: {
  cells: readonly Cell[];
  className: string;
}): ReactElement[] {
  return cells.map((cell) => (
    <Marker key={`${cell.row} ${cell.column}`} cell={cell} className={className} />
  ));
}
