import { fail, failed, type AnyView, type Result } from '@gridops/engine';
import * as battleship from '@gridops/engine/battleship';
import * as minesweeper from '@gridops/engine/minesweeper';
import * as solitaire from '@gridops/engine/solitaire';
import { games } from '../settings/setups';
import { largestScreenSide } from '../table';
import { mineEditor } from './mine-editor';
import { puzzleEditor, shipEditor } from './ship-editor';
import { isStraight } from './ship-link';
import type { Editor, Study } from './study';

const editors: { readonly [Each in Study as Each['game']]: Editor<Each> } = {
  minesweeper: mineEditor,
  battleship: shipEditor,
  solitaire: puzzleEditor,
};

/** The games that can be studied. */
export const studyGames = (Object.keys(editors) as Study['game'][]).map((value) => ({
  value,
  label: games[value].title,
}));

export const editorOf = ({ game }: Pick<Study, 'game'>): Editor => editors[game];

/** The query of a study's link. */
export const studyQuery = (study: Study): string =>
  String(new URLSearchParams([['game', study.game], ...editorOf(study).toParameters(study)]));

/** Reads a link's query, and so checks any study that is passed through one. */
export function readStudy(query: URLSearchParams): Result<Study> {
  const game = query.get('game') ?? 'minesweeper';
  if (!Object.hasOwn(editors, game))
    return fail('invalid-position', 'Its game must be minesweeper, battleship or solitaire.');
  const editor = editorOf({ game: game as Study['game'] });
  const study = editor.fromParameters(query);
  if (failed(study)) return study;
  const { width, height } = editor.sizeOf(study.right);
  return Math.max(width, height) > largestScreenSide
    ? fail('too-large', `A screen shows boards of up to ${largestScreenSide} cells a side.`)
    : study;
}

function mineStudy(view: minesweeper.View | minesweeper.DuelView): Study {
  const flags = minesweeper
    .ownBoard(view)
    .board.flatMap((squares, row) =>
      squares.flatMap(({ kind }, column) => (kind === 'flag' ? { row, column } : [])),
    );
  return { game: 'minesweeper', position: minesweeper.toPosition(view), flags };
}

/** A position is a solitaire puzzle if it has that game's rules, and no shots. */
export function shipStudy(position: battleship.Position): Study {
  const { touching, announceSunk, turns, ships, deployed = ships.length } = position;
  const isPuzzle =
    !touching &&
    !announceSunk &&
    !position.islands &&
    turns.length === 0 &&
    deployed === ships.length &&
    ships.every(isStraight);
  return { game: isPuzzle ? 'solitaire' : 'battleship', position };
}

const battleStudy = (view: battleship.View): Study => ({
  game: 'battleship',
  position: battleship.toPosition(view),
  aim: battleship.aimOf(view),
});

const studies: { readonly [View in AnyView as View['game']]: (view: View) => Study } = {
  minesweeper: mineStudy,
  duel: mineStudy,
  battleship: battleStudy,
  versus: battleStudy,
  solitaire: (view) => ({ game: 'solitaire', position: solitaire.toPosition(view) }),
};

/** What a view's player can see of the board that they play on. */
export const studyOf = (view: AnyView): Study =>
  (studies[view.game] as (view: AnyView) => Study)(view);
