import type { Square } from '@gridops/engine/minesweeper';
import type { ReactElement } from 'react';

const flag = (
  <>
    <path className="cloth" d="M11 5.5l15 5.5-15 6.5z" />
    <path className="pole" d="M11 5v21M7 26.5h9" />
  </>
);

const mine = (
  <>
    <path className="horns" d="M16 5.5v21M5.5 16h21M8.6 8.6l14.8 14.8M23.4 8.6L8.6 23.4" />
    <circle className="casing" cx="16" cy="16" r="7.8" />
    <path className="glint" d="M11.8 15a4.4 4.4 0 0 1 3.2-3.2" />
  </>
);

const drawings = {
  flag,
  mine,
  exploded: (
    <>
      <path
        className="fireball"
        d="M16 0l3.5 6L27 3.5l-1 7.5 6 4-6 4 2.5 9-8.5-2-4 6-4-6-8 2 2-8-6-4.5L6 11 4 4l8 2z"
      />
      {mine}
    </>
  ),
  defused: (
    <>
      <circle className="made-safe" cx="16" cy="16" r="14" />
      {mine}
      <path className="tick" d="M11.5 16.5l3.2 3.2 6-7" />
    </>
  ),
  'wrong-flag': (
    <>
      {flag}
      <path className="strike-out halo" d="M7 7l18 18M25 7L7 25" />
      <path className="strike-out" d="M7 7l18 18M25 7L7 25" />
    </>
  ),
};

/** A square that has something on it. */
export type Occupied = Exclude<Square, { kind: 'covered' | 'clue' }>;

/** A flag or a bomb, with a numbered tag where it stands for several. */
export function Piece({ square }: { square: Occupied }): ReactElement {
  const count = 'flags' in square ? square.flags : square.mines;
  return (
    <svg className={`piece ${square.kind}`} viewBox="0 0 32 32" aria-hidden="true">
      {drawings[square.kind]}
      {count > 1 && (
        <g className="tag">
          <rect x="17" y="15" width="14.5" height="16.5" rx="4" />
          <text x="24.2" y="29">
            {count}
          </text>
        </g>
      )}
    </svg>
  );
}

const several = (count: number, noun: string): string => (count === 1 ? noun : `${count} ${noun}s`);

/** What a screen reader calls a square. */
export function describeSquare(square: Square): string {
  switch (square.kind) {
    case 'covered':
      return 'covered';
    case 'clue':
      return square.clue === 0 ? 'empty' : String(square.clue);
    case 'flag':
      return several(square.flags, 'flag');
    case 'wrong-flag':
      return several(square.flags, 'wrong flag');
    case 'mine':
      return several(square.mines, 'bomb');
    default:
      return several(square.mines, `${square.kind} bomb`);
  }
}
