import { sameCell, type Cell } from '../../core/grid';
import { counted, quote } from '../../core/text';
import type { Layout } from '../../minesweeper/config';
import { checkSize, minesIn } from '../mines';
import { refuse } from '../refusal';
import { cellUnder, classicSquare, playerName, type Gesture, type Recording } from './recording';

// The text format that the other programs' replays are converted to: options, a board, then events.

const newestRevision = 6;

const gestures = new Map<string, Gesture>([
  ['lc', 'left-down'],
  ['lr', 'left-up'],
  ['rc', 'right-down'],
  ['rr', 'right-up'],
  ['mc', 'middle-down'],
  ['mr', 'middle-up'],
  ['sc', 'shift-left-down'],
  ['mt', 'switch-marks'],
]);
const endings = new Map<string, Recording['ending']>([
  ['won', 'won'],
  ['boom', 'lost'],
  ['lost', 'lost'],
  ['nonstandard', 'whole'],
]);
/** Events that say nothing of what was clicked: moves, scrolling, the start and the board's changes. */
const passedOver = /^(mv|sx|sy|start|number\d|closed|flag|pressed(qm)?|questionmark|blast|reset)$/;
/** Options of a cheat mode, each of which changes what a click does. */
const cheats = 'autoflag lawnmower elmartechnique nonomouse superclick superflag'.split(' ');

const eventLine = /^(?:(-?\d+(?:[.,]\d+)?) )?([a-z]\w*) ?(.*)$/;
const place = /^(?:(-?\d+) (-?\d+) ?)?(?:\( ?(-?\d+)[ ,]+(-?\d+) ?\)(?: ?\([lrm ]*\))?)?$/;

export function isRawvf(text: string): boolean {
  const head = text.slice(0, 4096);
  const has = (option: string): boolean => new RegExp(`^[ \\t]*${option} ?:`, 'im').test(head);
  const hasEvents = /^[ \t]*(events ?:|-?\d+[.,]\d+[ \t]+l[cr]\b)/im;
  return has('RawVF_Version') || (has('Width') && has('Board') && hasEvents.test(text));
}

interface Line {
  readonly text: string;
  readonly number: number;
}

/** The lines that are not blank, one at a time, with single spaces. */
function* linesOf(text: string): Generator<Line, undefined> {
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    number++;
    if (line.trim() !== '') yield { text: line.trim().replace(/\s+/g, ' '), number };
  }
}

type Lines = ReturnType<typeof linesOf>;

const nextOf = (lines: Lines): Line =>
  lines.next().value ?? refuse('The RAWVF replay is cut off before the end of its board.');

function badLine({ text, number }: Line, wanted: string): never {
  refuse(
    `The RAWVF replay is damaged or cut off: line ${number}, ${quote(text)}, is no ${wanted}.`,
  );
}

function readOptions(lines: Lines): Map<string, string> {
  const options = new Map<string, string>();
  for (;;) {
    const [name, ...value] = nextOf(lines).text.split(':');
    const key = name.trim().toLowerCase();
    if (key === 'board') break;
    options.set(key, value.join(':').trim());
  }
  const revision = options.get('rawvf_version');
  if (revision !== undefined && !(Number(/\d+/.exec(revision)?.[0]) <= newestRevision)) {
    const message = `The RAWVF replay is of version ${quote(revision)}, and the newest known is Rev${newestRevision}.`;
    refuse(message, 'newer-format');
  }
  const cheat = cheats.find((name) => /^on$/i.test(options.get(name) ?? ''));
  const mode = /^marathon$/i.test(options.get('level') ?? '') ? 'marathon' : cheat;
  if (mode) refuse(`The RAWVF replay is of the mode "${mode}", whose rules Gridops does not have.`);
  return options;
}

function numberOf(options: Map<string, string>, name: string): number {
  const value = options.get(name.toLowerCase()) ?? '';
  if (!/^\d{1,9}$/.test(value)) refuse(`The RAWVF replay needs a whole number for its ${name}.`);
  return Number(value);
}

function readBoard(lines: Lines, options: Map<string, string>): Layout {
  const [width, height] = [numberOf(options, 'Width'), numberOf(options, 'Height')];
  checkSize({ width, height });
  const layout = Array.from({ length: height }, () => {
    const line = nextOf(lines);
    const marks = line.text.replaceAll(' ', '');
    if (marks.length !== width || /[^*0-8.]/.test(marks))
      badLine(line, `row of ${counted(width, 'cell')}`);
    return Array.from(marks, (mark) => Number(mark === '*'));
  });
  const mines = options.has('mines') ? numberOf(options, 'Mines') : minesIn(layout);
  if (mines !== minesIn(layout))
    refuse(`The RAWVF replay has ${counted(minesIn(layout), 'bomb')} on its board, not ${mines}.`);
  return layout;
}

/** An event gives its cell, its pixel, or both. */
interface Click {
  readonly gesture: Gesture;
  readonly at: number;
  readonly cell?: Cell;
  readonly pixel?: readonly [x: number, y: number];
}

function readEvents(lines: Lines): { clicks: Click[] } & Pick<Recording, 'ending' | 'endedAt'> {
  const clicks: Click[] = [];
  let end: Pick<Recording, 'ending' | 'endedAt'> = {};
  for (const line of lines) {
    if (/^events ?:$/i.test(line.text)) continue;
    const parts: (string | undefined)[] = eventLine.exec(line.text.toLowerCase()) ?? [];
    const [, time, name = '', rest = ''] = parts;
    const at = Math.round(Number(time?.replace(',', '.') ?? 0) * 1000);
    if (endings.has(name)) end = { ending: endings.get(name), endedAt: at };
    const gesture = gestures.get(name);
    if (!gesture) {
      // Programs add remarks of their own, but a line with a time must be an event.
      const isKnown = passedOver.test(name) || endings.has(name);
      if (!isKnown && /^-?\d/.test(line.text)) badLine(line, 'event');
      continue;
    }
    const figures: (string | undefined)[] = place.exec(rest) ?? [];
    const [, column, row, x, y] = figures;
    if (!time || !(column ?? x ?? gesture === 'switch-marks')) badLine(line, 'event');
    clicks.push({
      gesture,
      at,
      cell: column ? { row: Number(row) - 1, column: Number(column) - 1 } : undefined,
      pixel: x ? [Number(x), Number(y)] : undefined,
    });
  }
  return { clicks, ...end };
}

/** For a file that does not state the size of a cell: one by which its pixels and its cells agree. */
function squareIn(clicks: readonly Click[]): number {
  const agrees = (square: number): boolean =>
    clicks.every(
      ({ cell, pixel }) =>
        !cell || !pixel || Math.min(...pixel) < 0 || sameCell(cell, cellUnder(...pixel, square)),
    );
  const sizes = [classicSquare, ...Array.from({ length: 60 }, (_, index) => index + 5)];
  return sizes.find(agrees) ?? classicSquare;
}

export function readRawvf(text: string): Recording {
  const lines = linesOf(text);
  const options = readOptions(lines);
  const layout = readBoard(lines, options);
  const { clicks, ...end } = readEvents(lines);
  const square = options.has('squaresize') ? numberOf(options, 'SquareSize') : squareIn(clicks);
  const events = clicks.map(({ gesture, at, cell = { row: -1, column: -1 }, pixel }) => ({
    gesture,
    at,
    cell: pixel ? cellUnder(...pixel, square) : cell,
  }));
  const marks = /^on$/i.test(options.get('marks') ?? options.get('questionmarks') ?? '');
  return { layout, events, marks, ...end, player: playerName(options.get('player')) };
}
