import { orThrow, review, viewOf, type ReviewedMove } from '@gridops/engine';
import { plural, reviewSentence, seatsIn, timeIn, titleOf, verdictWords } from '@gridops/table';
import { readMatch } from '../files/record';
import { paint, type Style } from '../print/colour';
import { drawColumns } from '../print/grid';
import { harmless, print } from '../print/output';
import { drawEnding, drawScene } from '../print/view';

export interface ReplayFlags {
  readonly review?: boolean;
  readonly json?: boolean;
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
  return ['', paint('bold', `Review: ${name}`), ...drawColumns(rows, [0]), totals.join(', ')];
}

export async function replayFile(file: string, flags: ReplayFlags): Promise<void> {
  const match = await readMatch(file);
  const { record } = match;
  const view = viewOf(match, 0);
  const moves = flags.review ? orThrow(review(record)) : undefined;
  if (flags.json) {
    const { status, score } = view;
    print(JSON.stringify({ seed: record.seed, status, score, view, review: moves }));
    return;
  }

  const scene = { view, seats: seatsIn(record, ['You', 'Opponent']) };
  print(
    paint('bold', `${titleOf(record)}, ${plural(record.actions.length, 'action')}`),
    drawScene(scene, timeIn(record)),
    view.over
      ? drawEnding(scene)
      : 'The game is not over. Carry on with: gridops play --resume FILE',
    `Seed: ${harmless(record.seed)}`,
    scene.seats.flatMap(({ name }, seat) =>
      drawReview(moves?.filter(({ player }) => player === seat) ?? [], name),
    ),
    moves?.length === 0 ? 'There is no move to review.' : [],
  );
}
