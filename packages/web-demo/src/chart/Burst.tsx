import type { Cell } from '@gridops/engine';
import type { ReactElement } from 'react';
import './burst.css';
import { Marker } from './Marker';

interface Props {
  readonly cell: Cell;
  readonly kind: 'splash' | 'blast' | 'great-blast';
  /** Milliseconds to wait, so that a salvo lands shot by shot. */
  readonly delay?: number;
}

const sparks = Array.from({ length: 12 }, (_, spark) => (
  <i key={spark} style={{ '--turn': `${spark * 137.5}deg`, '--reach': 0.7 + (spark % 4) * 0.22 }} />
));

/** A ring and a scatter of spray or sparks, played once. */
export function Burst({ cell, kind, delay = 0 }: Props): ReactElement {
  return (
    <Marker cell={cell} className={`burst motion ${kind}`} style={{ '--delay': `${delay}ms` }}>
      {sparks}
    </Marker>
  );
}
