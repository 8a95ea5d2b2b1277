import type { Size } from '@gridops/engine';
import type { Binding, Status } from './page';
import { centred, lineWidth, type Area, type Canvas, type Line } from '../tty/canvas';
import { clip, widthOf, wrap } from '../tty/text';
import { theme } from './theme';

/** Every preset fits 80×24. Down to this size, boards and lists scroll. */
export const smallestWindow: Size = { width: 64, height: 20 };

const keyRows = 2;

/** What the title bar, the status line and the keys leave for a page. */
export function bodyOf({ width, height }: Size): Area {
  return { x: 0, y: 1, width, height: height - 2 - keyRows };
}

export function drawTitleBar(canvas: Canvas, title: string, player: string): void {
  const { width } = canvas;
  canvas.fill({ x: 0, y: 0, width, height: 1 }, { paper: 'raised' });
  const start = canvas.write(0, 0, ' GRIDOPS ', { ...theme.selected, paper: 'teal' }) + 1;
  const end = canvas.write(start, 0, clip(title, width - start - 1), theme.strong);
  const room = width - end - 3;
  if (room < 4) return;
  const name = clip(player, room);
  canvas.write(width - widthOf(name) - 1, 0, name);
}

/** Draws the status line and the keys. A long message borrows the rows above it. */
export function drawFoot(canvas: Canvas, status: Status, bindings: readonly Binding[]): void {
  const { width, height } = canvas;
  const top = height - keyRows;
  const foot = { x: 0, y: top, width, height: keyRows };
  canvas.fill(foot, { paper: 'panel' });

  const lines = wrap(status.text, width - 2);
  for (const [index, line] of lines.entries()) {
    const y = top - lines.length + index;
    canvas.fill({ x: 0, y, width, height: 1 }, { paper: 'night' });
    canvas.centre(foot, y, line, status.style);
  }

  let [x, y] = [1, top];
  for (const binding of bindings) {
    if (!binding.hint) continue;
    const line: Line = [[binding.hint[0], theme.key], ` ${binding.hint[1]}`];
    const length = lineWidth(line);
    if (x + length >= width) [x, y] = [1, y + 1];
    canvas.write(x, y, line, theme.quiet);
    if (binding.keys.length > 0)
      canvas.onLeftClick({ x, y, width: length, height: 1 }, () => binding.run(binding.keys[0]));
    x += length + (width < 80 ? 1 : 2);
  }
}

export function drawTooSmall(canvas: Canvas): void {
  const { width, height } = canvas;
  const needed = `${smallestWindow.width}×${smallestWindow.height}`;
  const text = `Window too small\nIt is ${width}×${height}, and Gridops needs ${needed}.\nEnlarge it, or press Ctrl-C to quit.`;
  const lines = wrap(text, width);
  const area = centred({ x: 0, y: 0, width, height }, { width, height: lines.length });
  lines.forEach((line, row) => canvas.centre(area, area.y + row, line, row ? {} : theme.bad));
}

/** Draws a panel with a border, which keeps clicks from what it covers, and returns its inside. */
export function drawBox(canvas: Canvas, area: Area, title = ''): Area {
  const { x, y, width, height } = area;
  const rule = '─'.repeat(width - 2);
  canvas.fill(area, { paper: 'panel' });
  canvas.onClick(area, () => undefined);
  canvas.write(x, y, `╭${rule}╮`, theme.faint);
  canvas.write(x, y + height - 1, `╰${rule}╯`, theme.faint);
  for (let row = y + 1; row < y + height - 1; row++) {
    for (const side of [x, x + width - 1]) canvas.write(side, row, '│', theme.faint);
  }
  if (title) canvas.write(x + 2, y, ` ${clip(title, width - 6)} `, theme.heading);
  return { x: x + 2, y: y + 1, width: width - 4, height: height - 2 };
}
