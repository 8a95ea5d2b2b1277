import type { ReactElement } from 'react';

export type Mood = 'calm' | 'tense' | 'won' | 'lost' | 'asleep';

const faces: Record<Mood, ReactElement> = {
  calm: (
    <>
      <path className="eyes" d="M25.5 27v2.5M38.5 27v2.5" />
      <path d="M22.5 37c4 7 15 7 19 0" />
    </>
  ),
  tense: (
    <>
      <path className="eyes" d="M25.5 27.5v1M38.5 27.5v1" />
      <path d="M22 22.5l5-2M42 22.5l-5-2" />
      <ellipse cx="32" cy="40" rx="3.6" ry="4.4" />
    </>
  ),
  won: (
    <>
      <path className="solid" d="M17 25h30l-2 2c0 8-10 8-11 1h-4c-1 7-11 7-11-1z" />
      <path d="M24 39.5c5 5 14 4 17-2" />
    </>
  ),
  lost: <path d="M22 24.5l6 6M28 24.5l-6 6M36 24.5l6 6M42 24.5l-6 6M24 42.5c4-6 12-6 16 0" />,
  asleep: <path d="M21 29c2 3 6 3 8 0M35 29c2 3 6 3 8 0M28.5 40.5h7" />,
};

/** The classic face, set in a compass bezel. */
export function Smiley({ mood, onClick }: { mood: Mood; onClick?: () => void }): ReactElement {
  return (
    <button
      type="button"
      className="smiley"
      data-mood={mood}
      aria-label="New game"
      title="New game (N)"
      disabled={!onClick}
      onClick={onClick}
    >
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <g className="bezel">
          <circle cx="32" cy="32" r="27" pathLength="96" />
          <path d="M32 0l4 8h-8zM64 32l-8 4v-8zM32 64l-4-8h8zM0 32l8-4v8z" />
        </g>
        <circle className="skin" cx="32" cy="32" r="21.5" />
        <g className="features">{faces[mood]}</g>
      </svg>
    </button>
  );
}
