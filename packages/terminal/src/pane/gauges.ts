import { cellName } from '@gridops/engine';
import {
  lowTime,
  plural,
  readingOf,
  timeOn,
  type Clock,
  type Gauge,
  type Smiley,
} from '@gridops/table';
import { lineWidth, type Area, type Canvas, type Line } from '../tty/canvas';
import type { Style } from '../tty/style';
import { clip } from '../tty/text';
import { drawBox } from '../ui/frame';
import { largeText } from '../ui/large-text';
import { theme } from '../ui/theme';

const mostPips = 6;

/** A gauge as a line of a side panel. */
export function gaugeLine(gauge: Gauge, now: number): Line {
  if (gauge.kind === 'smiley') return '';
  if (gauge.kind === 'salvo') {
    const shots = Array.from({ length: gauge.of }, (_, shot) =>
      shot < gauge.aimed.length ? cellName(gauge.aimed[shot]) : '__',
    );
    return [
      ['Aim ', theme.quiet],
      [shots.join(' '), theme.key],
    ];
  }
  if (gauge.kind === 'pips' && gauge.thing === 'kit') {
    return [
      ['◆ ', gauge.count > 0 ? theme.good : theme.faint],
      [plural(gauge.count, 'defusal kit'), theme.quiet],
    ];
  }
  const label = `${gauge.short ?? gauge.label} `.padEnd(9);
  const [count, of] = gauge.kind === 'pips' ? [gauge.count, Math.min(gauge.of, mostPips)] : [0, 0];
  return [
    [label, theme.quiet],
    [`${readingOf(gauge, now)} `, theme.strong],
    ['×'.repeat(Math.min(count, of)), theme.bad],
    ['·'.repeat(Math.max(of - count, 0)), theme.faint],
  ];
}

const smileys: Record<Smiley['mood'], string> = {
  calm: ':-)',
  asleep: '|-)',
  tense: ':-O',
  won: 'B-)',
  lost: 'X-(',
};

function counter(gauge: Exclude<Gauge, Smiley>, now: number): Line {
  const [, sign, digits] = /^(-?)(.*)$/.exec(readingOf(gauge, now)) ?? [];
  const figure = [
    ` ${sign}${digits.padStart(3 - sign.length, '0')} `,
    { ink: 'red', paper: 'black', bold: true },
  ] as const;
  return gauge.kind === 'timer' ? [figure, [' s', theme.quiet]] : [['✱ ', theme.quiet], figure];
}

/** The strip over a minefield: its smiley, with a counter at either end. */
export function drawCounters(
  canvas: Canvas,
  { x, y, width }: Area,
  gauges: readonly Gauge[],
  now: number,
  onSmiley: () => void,
): void {
  for (const [index, gauge] of gauges.entries()) {
    if (gauge.kind === 'smiley') {
      const face = ` ${smileys[gauge.mood]} `;
      const style = { ink: 'black', paper: 'gold', bold: true, mono: 'inverse' } as const;
      const start = canvas.centre({ x, width }, y, face, style);
      canvas.onLeftClick({ x: start, y, width: face.length, height: 1 }, onSmiley);
    } else {
      const line = counter(gauge, now);
      canvas.write(index === 0 ? x : x + width - lineWidth(line), y, line);
    }
  }
}

function clockStyle(clock: Clock, now: number): Style {
  if (timeOn(clock, now) < lowTime) return theme.bad;
  return clock.state === 'running' ? theme.key : theme.quiet;
}

/** Two rows: a player's name and clock, and their progress. */
export function drawClockStrip(
  canvas: Canvas,
  { x, y, width }: Omit<Area, 'height'>,
  clock: Clock,
  now: number,
): void {
  const { label, away, percent, player } = clock;
  const reading = readingOf(clock, now);
  const toMove = clock.clock.running === player;
  const name = `${toMove ? '▸ ' : ''}${away ? '(away) ' : ''}${label}`;
  canvas.write(x, y, clip(name, width - reading.length - 1), toMove ? theme.key : theme.strong);
  canvas.write(x + width - reading.length, y, reading, clockStyle(clock, now));

  const length = width - 5;
  const done = Math.round((length * percent) / 100);
  canvas.write(x, y + 1, [
    ['━'.repeat(done), { ink: 'green' }],
    ['·'.repeat(length - done), theme.faint],
    `${percent}%`.padStart(5),
  ]);
}

export const clockCard = { width: 27, height: 8 };

/** The same in a box, with the time in large figures. */
export function drawClockCard(canvas: Canvas, area: Area, clock: Clock, now: number): void {
  const inside = drawBox(canvas, area);
  const reading = readingOf(clock, now);
  const large = canvas.unicode && reading.length <= 6;
  drawClockStrip(canvas, { ...inside, y: inside.y + (large ? 0 : 2) }, clock, now);
  if (!large) return;
  for (const [row, line] of largeText(reading).entries())
    canvas.centre(inside, inside.y + 2 + row, line, clockStyle(clock, now));
}
