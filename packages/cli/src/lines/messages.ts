import { cellName, type AnyEvent, type AnyView, type Player } from '@gridops/engine';
import {
  howToPlay,
  latestRound,
  plural,
  roundReport,
  traitsOf,
  type Snapshot,
} from '@gridops/table';
import { gameOf } from '../games';
import { paint } from '../print/colour';
import { drawColumns, wrap } from '../print/grid';

/** What a new player needs before the first move. */
export function introduction(view: AnyView): string[] {
  return [...howToPlay(view), `${gameOf(view).firstMove} "help" lists the rest.`].flatMap(wrap);
}

export function help(view: AnyView): string[] {
  const game = gameOf(view);
  return [
    ...drawColumns([
      ...game.help(view),
      ['hint', 'a good move, and why (unranked)'],
      ...(traitsOf(view).hasOdds ? [['odds', 'the chances in every cell (unranked)']] : []),
      ...(traitsOf(view).undoable ? [['undo', 'take back your last move (unranked)']] : []),
      ['board', 'show the board again'],
      ['resign', 'end the game, and see the board'],
      ['quit', 'stop playing'],
    ]),
    'B7, b 7, 7b, 7,2 and 7 2 are all one cell. A line may hold several.',
    game.key,
  ];
}

function reportShots(player: Player, { view, seats }: Snapshot): string[] {
  const round = latestRound(view, player);
  if (!round) return [];
  const report = paint(round.shots.some(({ hit }) => hit) ? 'green' : 'red', roundReport(round));
  return [seats.length > 1 ? `${seats[player].name}: ${report}` : report];
}

/** What to say of a move's events, where the board does not show it. */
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
