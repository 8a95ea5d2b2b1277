import { leaderboardOf, type RankedPreset } from '@gridops/engine';
import { endWords, unrankedNote, type EndWords, type Snapshot } from '@gridops/table';
import { drawBox } from '../ui/frame';
import type { Leaderboard } from '../host';
import { scoreRow, type FetchedScores } from '../ui/score-rows';
import { centred, lineWidth, type Area, type Canvas, type Line, type Span } from '../tty/canvas';
import type { Style } from '../tty/style';
import { widthOf, wrap } from '../tty/text';
import { theme } from '../ui/theme';

export const resultsWidth = 44;
const width = resultsWidth - 4;

/** The leaderboard after a game. */
export interface Standing extends Leaderboard {
  /** Whether `own` is this very game, rather than the player's best. */
  readonly ownIsThisGame?: boolean;
}

const paragraph = (text: string, style: Style): Line[] =>
  wrap(text, width).map((line) => [[line, style]]);

/** The figures, as many to a line as fit. */
function tally(figures: EndWords['figures']): Line[] {
  const lines: Span[][] = [];
  for (const [label, value] of figures) {
    const spans: Span[] = [
      [`${label} `, theme.quiet],
      [value, theme.strong],
    ];
    const last = lines.at(-1);
    if (last && lineWidth(last) + 2 + lineWidth(spans) <= width) last.push(['  ', {}], ...spans);
    else if (widthOf(label) + 1 + value.length <= width) lines.push(spans);
    else lines.push([[wrap(label, width)[0], theme.quiet]], [spans[1]]);
  }
  return lines;
}

function rankLine(
  { unranked, view }: Snapshot,
  { entries, own, total, ownIsThisGame }: Standing,
): Line[] {
  if (unranked) return paragraph(unrankedNote(view, unranked) ?? '', theme.warning);
  const place = own && `${own.rank}${total ? ` of ${total}` : ''}`;
  if (place && ownIsThisGame) {
    const record = own.rank === 1 && entries.length > 1 && entries[1].score !== own.score;
    return paragraph(`This game ranks ${place}.${record ? ' A new best!' : ''}`, theme.key);
  }
  const reason = view.score === null ? 'This game has no score.' : '';
  return paragraph(
    [reason, place ? `Your best ranks ${place}.` : ''].join(' ').trim(),
    theme.quiet,
  );
}

function tenBest(preset: RankedPreset, { entries, own }: Standing, rows: number): Line[] {
  if (entries.length === 0) return paragraph('No scores yet.', theme.quiet);
  return entries
    .slice(0, Math.max(rows, 0))
    .map((entry) => scoreRow(preset, entry, width, entry.rank === own?.rank));
}

/** How a game ended: its message, its tally, the ten best with its rank, and its seed. */
export function drawResults(
  canvas: Canvas,
  area: Area,
  snapshot: Snapshot,
  standing: FetchedScores,
  records: readonly string[],
): void {
  const words = endWords(snapshot);
  if (!words) return;
  const { view } = snapshot;
  const mood =
    view.status === 'won' ? theme.good : view.status === 'lost' ? theme.bad : theme.strong;
  const head = [...paragraph(words.detail, mood), ...tally(words.figures)];
  const foot = [...records, `Seed ${view.seed ?? ''}`].flatMap((text) =>
    paragraph(text, theme.quiet),
  );
  const preset = leaderboardOf(view);
  let middle: Line[] = [];
  if (standing instanceof Error) middle = paragraph(standing.message, theme.warning);
  else if (preset && standing) {
    const rank = rankLine(snapshot, standing);
    const rows = area.height - 3 - head.length - rank.length - foot.length;
    middle = [[['Ten best', theme.heading]], ...tenBest(preset, standing, rows), ...rank];
  } else if (snapshot.unranked === 'custom') middle = rankLine(snapshot, { entries: [] });

  const spare = area.height - 2 - head.length - middle.length - foot.length;
  const gap = (needed: number): Line[] => (spare >= needed ? [''] : []);
  const lines = [
    ...head,
    ...(middle.length > 0 ? gap(1) : []),
    ...middle,
    ...gap(2),
    ...foot,
  ].slice(0, area.height - 2);
  const inside = drawBox(
    canvas,
    centred(area, { width: resultsWidth, height: lines.length + 2 }),
    words.headline,
  );
  canvas.writeLines(inside.x, inside.y, lines);
}
