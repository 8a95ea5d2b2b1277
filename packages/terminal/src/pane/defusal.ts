import { cellName, type minesweeper } from '@gridops/engine';
import { drawBox } from '../ui/frame';
import { hint, type Binding } from '../ui/page';
import { centred, type Area, type Canvas } from '../tty/canvas';
import type { Style } from '../tty/style';
import { theme } from '../ui/theme';

type Cut = (wire: number) => void;

const wire: Style = { ink: 'silver' };
const tagWidth = 8;

/** A digit this many milliseconds after a letter is part of a cell, typed before the bomb was seen. */
const typedAhead = 400;
const letters = Array.from('abcdefghijklmnoprstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ');

/** The keys that cut wires. */
export class WireKeys {
  #letterAt = -Infinity;

  constructor(readonly cut: Cut) {}

  bindings({ puzzle }: minesweeper.Defusal): Binding[] {
    const digits = Array.from({ length: puzzle.wires }, (_, lane) => String(lane + 1));
    const cut = (key: string): void => {
      if (performance.now() - this.#letterAt > typedAhead) this.cut(Number(key) - 1);
    };
    return [
      hint(`1-${puzzle.wires}`, 'cut that wire, or click its number'),
      { keys: digits, run: cut },
      { keys: letters, run: () => (this.#letterAt = performance.now()) },
    ];
  }
}

/** One row of the wires. Lanes lie on the even rows, and a crossing is an X that joins two of them. */
function wireRow({ crossings }: minesweeper.WirePuzzle, row: number, run: number): string {
  const lane = Math.floor(row / 2);
  const straight = (row % 2 === 0 ? '─' : ' ').repeat(run);
  const stages = crossings.map((swaps) => {
    if (row % 2 === 1) return swaps.includes(lane) ? ' ╳ ' : '   ';
    if (swaps.includes(lane)) return '╲ ╱';
    return swaps.includes(lane - 1) ? '╱ ╲' : '───';
  });
  return ['', ...stages, ''].join(straight);
}

function drawFuse(canvas: Canvas, { x, y, width }: Area, left: number, allowed: number): void {
  const style = left < 3000 ? theme.bad : theme.warning;
  const length = Math.ceil(((width - 8) * left) / allowed);
  const seconds = `${(Math.floor(left / 100) / 10).toFixed(1)} s `;
  canvas.write(x, y, [[seconds, theme.strong], '━'.repeat(length), ['✱', theme.key]], style);
  canvas.redrawIn((left % 100) + 1);
}

/** The wire puzzle, in a box over the board. No wire is told from another by its colour. */
export function drawDefusal(
  canvas: Canvas,
  area: Area,
  { cell, puzzle, cut, deadline }: minesweeper.Defusal,
  now: number,
  onCut: Cut,
): void {
  const stages = puzzle.crossings.length;
  const spare = Math.min(area.width, 76) - 4 - 2 * tagWidth - 3 * stages;
  const run = Math.max(Math.min(Math.floor(spare / (stages + 1)), 6), 0);
  const rows = 2 * puzzle.wires - 1;
  const gap = Number(rows + 4 <= area.height);
  const size = {
    width: 4 + 2 * tagWidth + 3 * stages + run * (stages + 1),
    height: rows + 3 + gap,
  };
  // The last defusals of a game are taller than the body of a small window, and may cover its title.
  const room = size.height > area.height ? { ...area, y: 0 } : area;
  const inside = drawBox(canvas, centred(room, size), `Bomb at ${cellName(cell)}! Defuse it`);
  drawFuse(canvas, inside, Math.max(deadline - now, 0), puzzle.allowed);

  const top = inside.y + 1 + gap;
  for (let row = 0; row < rows; row++) {
    canvas.write(inside.x + tagWidth, top + row, wireRow(puzzle, row, run), wire);
  }
  for (let lane = 0; lane < puzzle.wires; lane++) {
    const y = top + 2 * lane;
    const end = { x: inside.x + inside.width - tagWidth, y, width: tagWidth, height: 1 };
    if (puzzle.live.includes(lane)) {
      canvas.write(inside.x, y, ' LIVE ▸ ', {
        ink: 'white',
        paper: 'darkRed',
        bold: true,
        mono: 'inverse',
      });
    } else canvas.write(inside.x + tagWidth - 1, y, '○', theme.faint);
    if (cut.includes(lane)) canvas.write(end.x, y, ' ✓ cut', theme.good);
    else
      canvas.write(end.x, y, [
        ['─', wire],
        [` [${lane + 1}] `, { ink: 'black', paper: 'gold', bold: true }],
      ]);
    canvas.onLeftClick(end, () => onCut(lane));
  }
}
