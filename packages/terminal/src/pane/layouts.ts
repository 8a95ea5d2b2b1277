// Where a screen's boards, gauges and panels go in a window.
import type { Clock, Gauge, ScreenBoard } from '@gridops/table';
import type { Board, BoardPicture } from '../board/board';
import { centred, type Area, type Canvas, type Line } from '../tty/canvas';
import { clip } from '../tty/text';
import { theme } from '../ui/theme';
import { clockCard, drawClockCard, drawClockStrip, drawCounters, gaugeLine } from './gauges';
import { panelLines, roundLine, shipRows, shipStrip } from './panels';

/** What a layout draws with. */
export interface Easel {
  readonly canvas: Canvas;
  readonly board: Board;
  readonly now: number;
  readonly pictureOf: (shown: ScreenBoard) => BoardPicture;
  readonly onSmiley: () => void;
}

const clocksIn = (gauges: readonly Gauge[]): Clock[] =>
  gauges.filter((gauge) => gauge.kind === 'clock');

/** The two halves of an area, or just the whole of it where it is too narrow to share. */
function halvesOf(area: Area): Area[] {
  const width = Math.floor(area.width / 2);
  return width < 32 ? [area] : [0, 1].map((half) => ({ ...area, x: area.x + half * width, width }));
}

/** Two rows: the counters, and the gauges that would stand below the board. */
export function drawHeader(easel: Easel, area: Area, { head, foot }: ScreenBoard): void {
  const { canvas, now } = easel;
  drawCounters(canvas, area, head, now, easel.onSmiley);
  for (const gauge of foot) canvas.centre(area, area.y + 1, gaugeLine(gauge, now));
}

function underCounters(easel: Easel, area: Area, shown: ScreenBoard): void {
  const { canvas, board } = easel;
  const fit = board.fit({ width: area.width, height: area.height - 2 });
  const header = Math.min(area.height - fit.height, 3);
  const whole = centred(area, { width: fit.width, height: fit.height + header });
  const cells = fit.width - fit.left - 1;
  const width = Math.max(cells, 23);
  drawHeader(easel, { ...whole, x: whole.x + fit.left - ((width - cells) >> 1), width }, shown);
  board.draw(canvas, { x: whole.x, y: whole.y + header }, fit, easel.pictureOf(shown));
}

/** The clocks are cards beside the board, or strips above it where that would make it scroll. */
function withClocks(easel: Easel, area: Area, shown: ScreenBoard): void {
  const { canvas, board, now } = easel;
  const clocks = clocksIn(shown.head);
  const beside = board.fit({ width: area.width - clockCard.width - 1, height: area.height });
  if (beside.window.width === shown.diagram.faces[0].length) {
    const width = beside.width + clockCard.width + 1;
    const whole = centred(area, { width, height: beside.height });
    const { y } = centred(area, { width, height: clocks.length * clockCard.height });
    board.draw(canvas, whole, beside, easel.pictureOf(shown));
    for (const [index, clock] of clocks.entries()) {
      const place = { x: whole.x + beside.width + 1, y: y + index * clockCard.height };
      drawClockCard(canvas, { ...clockCard, ...place }, clock, now);
    }
    return;
  }
  const fit = board.fit({ width: area.width, height: area.height - 2 });
  const { x, y } = centred(area, { width: fit.width, height: fit.height + 2 });
  for (const [index, half] of halvesOf(area).entries())
    drawClockStrip(canvas, { x: half.x + 4, y, width: half.width - 8 }, clocks[index], now);
  board.draw(canvas, { x, y: y + 2 }, fit, easel.pictureOf(shown));
}

const panelWidth = 26;

function besidePanels(easel: Easel, area: Area, shown: ScreenBoard): void {
  const { canvas, board, now } = easel;
  // Beside the results of a finished game, there is room only for the board.
  const side = area.width < 60 ? 0 : panelWidth + 1;
  const fit = board.fit({ width: area.width - side, height: area.height });
  const gap = Math.min(area.width - side - fit.width, side && 3);
  const whole = centred(area, { width: fit.width + gap + side, height: fit.height });
  board.draw(canvas, whole, fit, easel.pictureOf(shown));
  if (side === 0) return;

  const rows = area.y + area.height - whole.y;
  const lines = [...shown.head, ...shown.foot].map((gauge) => gaugeLine(gauge, now));
  for (const panel of shown.panels)
    lines.push(...panelLines(panel, panelWidth, rows - lines.length));
  canvas.writeLines(whole.x + fit.width + gap + 1, whole.y, lines);
}

/** What goes under one of two boards: the salvo being aimed or else the last, and the ships. */
function footnotes(easel: Easel, shown: ScreenBoard, width: number, rows: number): Line[] {
  const { report, foot, panels } = shown;
  if (!report) return [];
  const aiming = foot.find((gauge) => gauge.kind === 'salvo' && gauge.aimed.length > 0);
  const last = report.round ? roundLine(report.round, width) : '';
  const first = aiming ? gaugeLine(aiming, easel.now) : last;
  const ships = panels.flatMap((panel) => (panel.kind === 'fleet' ? panel.ships : []));
  return rows > ships.length + 1
    ? [first, '', ...shipRows(ships, width)]
    : [first, shipStrip(ships)];
}

function oneOfTwo(easel: Easel, half: Area, shown: ScreenBoard): void {
  const { canvas, board, now } = easel;
  const { heading, secret, report } = shown;
  const clock = clocksIn(shown.head).at(0);
  if (clock && secret) {
    drawClockCard(canvas, centred(half, clockCard), clock, now);
    return;
  }

  const above = clock ? 2 : 1;
  const fit = board.fit({ width: half.width, height: half.height - above - (report ? 2 : 0) });
  const width = Math.max(fit.width - fit.left - 1, 28);
  const notes = footnotes(easel, shown, width, half.height - fit.height - above);
  const size = { width: fit.left + width + 1, height: above + fit.height + notes.length };
  const { x, y } = centred(half, size);
  const left = x + fit.left;

  if (clock) drawClockStrip(canvas, { x: left, y, width }, clock, now);
  if (heading) {
    const { title, score, turn } = heading;
    const label = clip(turn ? `▸ ${title}` : title, width - score.length - 1);
    canvas.write(left, y, label, turn ? theme.key : theme.strong);
    canvas.write(left + width - score.length, y, score, theme.quiet);
  }
  board.draw(canvas, { x, y: y + above }, fit, easel.pictureOf(shown));
  canvas.writeLines(left, y + above + fit.height, notes);
}

export function drawBoards(easel: Easel, area: Area, boards: readonly ScreenBoard[]): void {
  const [first] = boards;
  const has = (kind: Gauge['kind']): boolean => first.head.some((gauge) => gauge.kind === kind);
  if (boards.length > 1) halvesOf(area).forEach((half, at) => oneOfTwo(easel, half, boards[at]));
  else if (has('smiley')) underCounters(easel, area, first);
  else if (has('clock')) withClocks(easel, area, first);
  else besidePanels(easel, area, first);
}
