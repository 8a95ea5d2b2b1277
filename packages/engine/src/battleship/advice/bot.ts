import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type { BotOptions, Turn } from '../../core/advice';
import { isViewersTurn } from '../../core/game';
import type { Cell } from '../../core/grid';
import { randomStream } from '../../core/random';
import { fail, succeed, type Result } from '../../core/result';
import type { SoloView } from '../solo/view';
import { targetOf } from '../either-view';
import type { VersusView } from '../versus/view';
import { shotsFor } from './solve';

interface Fire {
  readonly type: 'fire';
  readonly cell: Cell;
}

/** Whether the view is the computer's own, in a game against a person. */
function facesPerson(view: SoloView | VersusView): boolean {
  return view.game === 'versus' && view.config.computer !== null && view.viewer === 1;
}

/** The shots of one turn. */
export function firingTurn(
  view: SoloView | VersusView,
  style: Required<BotOptions>,
): Result<Turn<Fire>> {
  const random = randomStream(style.seed, `bot/${targetOf(view).rounds.length}`);
  return pipe(
    shotsFor(view, { ...style, against: facesPerson(view) ? 'person' : 'dealer' }),
    E.map((cells) => ({
      moves: cells.map((cell): Fire => ({ type: 'fire', cell })),
      pause: 600 + random.below(400),
    })),
  );
}

/** In a game for two the computer first places a random fleet. */
export function versusTurn(
  view: VersusView,
  style: Required<BotOptions>,
): Result<Turn<Fire | { readonly type: 'place' }>> {
  if (!isViewersTurn(view)) return fail('not-your-turn', 'It is not your turn.');
  if (view.status === 'placing') return succeed({ moves: [{ type: 'place' }], pause: 0 });
  return firingTurn(view, style);
}
