import type { Smiley } from '@gridops/table';
import { html, svg } from '../dom';
import type { Widget } from './widget';

type Mood = Smiley['mood'];

/** Each face as three paths: its thin lines, its round eyes, and what is filled in. */
const faces: Record<Mood, { lines: string; eyes?: string; solid?: string }> = {
  calm: { lines: 'M22.5 37c4 7 15 7 19 0', eyes: 'M25.5 27v2.5M38.5 27v2.5' },
  tense: {
    lines: 'M22 22.5l5-2M42 22.5l-5-2M28.4 40a3.6 4.4 0 1 0 7.2 0 3.6 4.4 0 1 0-7.2 0',
    eyes: 'M25.5 27.5v1M38.5 27.5v1',
  },
  won: {
    lines: 'M24 39.5c5 5 14 4 17-2',
    solid: 'M17 25h30l-2 2c0 8-10 8-11 1h-4c-1 7-11 7-11-1z',
  },
  lost: { lines: 'M22 24.5l6 6M28 24.5l-6 6M36 24.5l6 6M42 24.5l-6 6M24 42.5c4-6 12-6 16 0' },
  asleep: { lines: 'M21 29c2 3 6 3 8 0M35 29c2 3 6 3 8 0M28.5 40.5h7' },
};

const side = 64;

/** On a canvas, since the face changes at every press, and SVG would have the page laid out again. */
function paintFace(canvas: HTMLCanvasElement, mood: Mood): void {
  const { lines, eyes, solid } = faces[mood];
  const scale = Math.ceil(devicePixelRatio);
  if (canvas.width !== side * scale) canvas.width = canvas.height = side * scale;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, side, side);
  pen.fillStyle = pen.strokeStyle = '#17212b';
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = 4.4;
  pen.stroke(new Path2D(eyes));
  pen.lineWidth = 2.4;
  pen.stroke(new Path2D(lines + (solid ?? '')));
  if (solid) pen.fill(new Path2D(solid));
}

interface State {
  readonly gauge: Smiley;
  readonly pressed?: boolean;
  readonly onAgain?: () => void;
}

/** The classic face, set in a compass bezel. */
export function createSmiley(): Widget<State> {
  const features = html('canvas');
  const drawing = svg(
    'svg',
    { viewBox: '0 0 64 64', 'aria-hidden': 'true' },
    svg(
      'g',
      { class: 'bezel' },
      svg('circle', { cx: 32, cy: 32, r: 27, pathLength: 96 }),
      svg('path', { d: 'M32 0l4 8h-8zM64 32l-8 4v-8zM32 64l-4-8h8zM0 32l8-4v8z' }),
    ),
    svg('circle', { class: 'skin', cx: 32, cy: 32, r: 21.5 }),
  );
  const element = html(
    'button',
    { type: 'button', class: 'smiley', title: 'New game' },
    drawing,
    features,
  );
  element.setAttribute('aria-label', element.title);

  return {
    element,
    show({ gauge, pressed, onAgain }) {
      const mood = pressed && gauge.mood === 'calm' ? 'tense' : gauge.mood;
      element.onclick = onAgain ? () => onAgain() : null;
      element.toggleAttribute('disabled', !onAgain);
      if (element.dataset.mood === mood) return;
      element.dataset.mood = mood;
      for (const ending of ['won', 'lost']) element.classList.toggle(ending, mood === ending);
      paintFace(features, mood);
    },
  };
}
