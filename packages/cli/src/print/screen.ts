import { cellName, orThrow, solitaire, toText } from '@gridops/engine';
import {
  endWords,
  readingOf,
  screenOf,
  type Gauge,
  type HullsPanel,
  type Panel,
  type ScreenBoard,
  type Snapshot,
} from '@gridops/table';
import { paint } from './colour';
import { drawDiagram } from './diagram';
import { sideBySide, wrap } from './grid';

type Figure = readonly [label: string, value: string];

function drawFigures(figures: readonly Figure[]): string[] {
  const line = figures.map(([label, value]) => `${label}: ${paint('bold', value)}`);
  return line.length > 0 ? [line.join('   ')] : [];
}

function figuresOf(gauge: Gauge, now: number): Figure[] {
  if (gauge.kind === 'smiley' || gauge.kind === 'clock') return [];
  const unit = gauge.kind === 'timer' && gauge.inSeconds ? ' s' : '';
  return [[gauge.label, readingOf(gauge, now) + unit]];
}

/** The ships of a puzzle that are still to be found. */
export function drawHulls(ships: HullsPanel['ships']): string[] {
  const hulls = ships
    .filter(({ found }) => !found)
    .map(({ length }) => solitaire.piecesOf(length).map((piece) => solitaire.symbols[piece]));
  return hulls.length > 0 ? wrap(`To find: ${hulls.map((hull) => hull.join('')).join(' ')}`) : [];
}

function drawPanel(panel: Panel): string[] {
  if (panel.kind === 'hulls') return drawHulls(panel.ships);
  if (panel.kind !== 'fleet' || !panel.named) return [];
  const afloat = panel.ships.filter(({ sunk }) => !sunk);
  const names = afloat.map(({ name, cells }) => `${name} (${cells.length})`);
  return wrap(`${panel.title}: ${names.join(', ')}`);
}

function drawBoard({ diagram, stack, heading, head, secret }: ScreenBoard, now: number): string[] {
  return [
    ...(heading ? [`${heading.title}, ${heading.score}`] : []),
    ...head
      .filter((gauge) => gauge.kind === 'clock')
      .map((clock) => `${clock.label}: ${readingOf(clock, now)}, ${clock.percent}% cleared`),
    ...(secret ? [] : drawDiagram(diagram, stack)),
  ];
}

/** A snapshot's boards at the game's time `now`, and while it goes on, how its player stands. */
export function drawScreen(snapshot: Snapshot, now: number): string[] {
  const { boards, interlude } = screenOf(snapshot);
  if (interlude?.kind === 'defusal')
    return [
      orThrow(toText(snapshot.view)).replaceAll('LIVE>', paint(['redBright', 'bold'], 'LIVE>')),
    ];
  const drawn = boards.map((board) => drawBoard(board, now)).reduce(sideBySide);
  if (snapshot.view.over) return drawn;

  const [{ panels, head, foot, start, diagram }] = boards;
  const isMarked = start && diagram.faces[start.row][start.column].kind === 'start';
  return [
    ...drawn,
    ...panels.flatMap(drawPanel),
    ...drawFigures([
      ...[...head, ...foot].flatMap((gauge) => figuresOf(gauge, now)),
      ...(isMarked ? [['Start at', cellName(start)] as const] : []),
    ]),
  ];
}

/** How a game ended, and its tally. There are no lines while it goes on. */
export function drawEnding(snapshot: Snapshot): string[] {
  const words = endWords(snapshot);
  if (!words) return [];
  const colour = snapshot.view.status === 'won' ? 'green' : 'red';
  const { figures } = words;
  return [
    `${paint([colour, 'bold'], `${words.headline}.`)} ${words.detail}`,
    ...(snapshot.seats.length > 1 ? figures.map((one) => [one]) : [figures]).flatMap(drawFigures),
  ];
}
