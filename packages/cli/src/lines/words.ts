import {
  cellName,
  minesweeper,
  type AnyEvent,
  type AnyView,
  type Move,
  type Player,
} from '@gridops/engine';
import {
  howToPlay,
  isMineView,
  latestRound,
  plural,
  roundReport,
  type Snapshot,
} from '@gridops/table';
import { paint } from '../print/colour';
import { drawColumns, wrap } from '../print/grid';
import { minefieldKey } from '../print/minefield';
import { watersKey } from '../print/waters';

/** What a new player needs before the first move. */
export function introduction(view: AnyView): string[] {
  const moves = isMineView(view)
    ? 'Type a cell to open it (B7), or "f B7" to flag it.'
    : 'Type a cell to fire at it (B7).';
  return [...howToPlay(view), `${moves} "help" lists the rest.`].flatMap(wrap);
}

export function help(view: AnyView): string[] {
  const salvos = !isMineView(view) && view.config.salvo > 1;
  const rows = [
    isMineView(view) && ['B7', 'open a cell, or chord on an open number'],
    isMineView(view) && ['flag B7, f B7', 'add a flag, or take it off'],
    isMineView(view) && ['chord B7, c B7', 'open the rest around a number that has its flags'],
    !isMineView(view) && ['B7', 'fire at a cell'],
    salvos && ['back, back B7', 'take back a shot that is only aimed'],
    ['hint', 'a good move, and why (unranked)'],
    ['odds', 'the chances in every cell (unranked)'],
    view.game !== 'duel' && ['undo', 'take back your last move (unranked)'],
    view.game === 'minesweeper' && [
      'pause, resume',
      'stop the timer and hide the board (unranked)',
    ],
    ['board', 'show the board again'],
    ['resign', 'give up, and see the board'],
    ['quit', 'stop playing'],
  ].filter((row) => row !== false);
  return [
    ...drawColumns(rows),
    'B7, b 7, 7b, 7,2 and 7 2 are all one cell. A line may hold several.',
    isMineView(view) ? minefieldKey : watersKey,
  ];
}

function reportShots(player: Player, { view, seats }: Snapshot): string[] {
  const round = latestRound(view, player);
  if (!round) return [];
  const report = paint(round.shots.some(({ hit }) => hit) ? 'green' : 'red', roundReport(round));
  return [view.game === 'versus' ? `${seats[player].name}: ${report}` : report];
}

/** What the events of one move come to, where the board does not say it plainly. */
export function report(events: readonly AnyEvent[], snapshot: Snapshot): string[] {
  const shot = events.find((event) => event.type === 'shot');
  if (shot) return reportShots(shot.player, snapshot);
  return events.flatMap((event) => {
    switch (event.type) {
      case 'struck':
        return paint(['red', 'bold'], `You struck a bomb at ${cellName(event.cell)}! Defuse it.`);
      case 'defused':
        return paint('green', `Defused. That adds ${plural(event.penalty / 1000, 'second')}.`);
      case 'paused':
        return 'Paused. Type "resume" to carry on.';
      default:
        return [];
    }
  });
}

/** Why a Minesweeper move that the rules allow did nothing. */
export function whyNothing(move: Move, view: AnyView): string[] {
  if (!('cell' in move) || !move.cell || !isMineView(view)) return [];
  const { board } = minesweeper.ownBoard(view);
  const { kind } = board[move.cell.row][move.cell.column];
  const name = cellName(move.cell);
  if (kind === 'flag') return [`${name} is flagged. Take the flag off with "f ${name}" first.`];
  if (kind === 'covered') return [`${name} is covered, and only an open number can be chorded.`];
  const chord = move.type === 'chord' && kind === 'clue';
  return [`${name} is already open${chord ? ', and a chord there opens nothing' : ''}.`];
}
