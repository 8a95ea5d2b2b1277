import { cellName, type AnyEvent, type Player } from '@gridops/engine';
import {
  howToPlay,
  latestRound,
  plural,
  roundReport,
  screenOf,
  type Screen,
  type Snapshot,
} from '@gridops/table';
import { paint } from '../print/colour';
import { drawColumns, wrap } from '../print/grid';
import { typingOn } from './typing';

/** What a new player needs before the first move. */
export function introduction(snapshot: Snapshot): string[] {
  const { firstMove } = typingOn(screenOf(snapshot));
  return [...howToPlay(snapshot.view), `${firstMove} "help" lists the rest.`].flatMap(wrap);
}

const pausing = ['pause, resume', 'stop the timer and hide the board (unranked)'];
const actionRows = {
  pause: pausing,
  resume: pausing,
  hint: ['hint', 'a good move, and why (unranked)'],
  odds: ['odds', 'the chances in every cell (unranked)'],
  undo: ['undo', 'take back your last move (unranked)'],
  rubOut: ['undo', 'rub out your last marks'],
};

export function help(screen: Screen): string[] {
  const typing = typingOn(screen);
  return [
    ...drawColumns([
      ...typing.help(screen),
      ...Object.entries(actionRows).flatMap(([name, row]) => (name in screen.actions ? [row] : [])),
      ['board', 'show the board again'],
      ['resign', 'end the game, and see the board'],
      ['quit', 'stop playing'],
    ]),
    'B7, b 7, 7b, 7,2 and 7 2 are all one cell. A line may hold several.',
    typing.key,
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
