import { orThrow, review, viewOf, type ReviewedMove } from '@gridops/engine';
import { formatRawvf } from '@gridops/engine/formats';
import { toSvg } from '@gridops/engine/svg';
import {
  plural,
  ReplayTable,
  reviewSentence,
  summarySentence,
  titleOf,
  verdictWords,
} from '@gridops/table';
import { orBlame } from '../failure';
import { nameOf } from '../files/read';
import { readMatch } from '../files/record';
import { paint, type Style } from '../print/colour';
import { drawEnding, drawScreen } from '../print/screen';
import { drawColumns } from '../print/grid';
import { harmless, jsonOf, print } from '../print/output';

export interface ReplayFlags {
  readonly review?: boolean;
  readonly json?: boolean;
  readonly format?: 'rawvf' | 'record' | 'svg';
}

const verdictStyles: Readonly<Record<ReviewedMove['verdict'], Style>> = {
  certain: 'green',
  best: 'green',
  'forced-guess': 'yellow',
  weaker: 'yellow',
  'needless-risk': 'red',
};

function drawReview(moves: readonly ReviewedMove[], name: string): string[] {
  if (moves.length === 0) return [];
  const rows = moves.map((move, index) => [
    `${index + 1}.`,
    paint(verdictStyles[move.verdict], verdictWords[move.verdict]),
    reviewSentence(move),
  ]);
  const totals = Object.entries(verdictWords).flatMap(([verdict, words]) => {
    const count = moves.filter((move) => move.verdict === verdict).length;
    return count > 0 ? [`${words}: ${count}`] : [];
  });
  return [
    '',
    paint('bold', `Review: ${name}`),
    ...drawColumns(rows, [0]),
    totals.join(', '),
    summarySentence(moves),
  ];
}

export async function replayFile(file: string, flags: ReplayFlags): Promise<void> {
  const { match, imported } = await readMatch(file);
  const { record } = match;
  const view = viewOf(match, 0);
  const title = `${titleOf(record)}, ${plural(record.actions.length, 'action')}`;
  if (flags.format === 'svg') {
    print(orBlame(nameOf(file), toSvg(view, { labels: true, caption: title })));
    return;
  }
  if (flags.format) {
    const isRawvf = flags.format === 'rawvf';
    print(isRawvf ? orBlame(nameOf(file), formatRawvf(record)).trimEnd() : jsonOf(record));
    return;
  }
  const moves = flags.review ? orThrow(review(record)) : undefined;
  if (flags.json) {
    const { status, score } = view;
    print(jsonOf({ seed: record.seed, status, score, view, review: moves }));
    return;
  }

  const table = new ReplayTable(match, 0, imported?.player ? [imported.player] : []);
  table.seek(table.length);
  const snapshot = table.snapshot();
  print(
    paint('bold', title),
    drawScreen(snapshot, table.now()),
    view.over
      ? drawEnding(snapshot)
      : 'The game is not over. Carry on with: gridops play --resume FILE',
    imported
      ? [`Read as ${imported.format}.`, ...imported.notes]
      : `Seed: ${harmless(record.seed)}`,
    snapshot.seats.flatMap(({ name }, seat) =>
      drawReview(moves?.filter(({ player }) => player === seat) ?? [], name),
    ),
    moves?.length === 0 ? 'There is no move to review.' : [],
  );
}
