import type { Player } from '@gridops/engine';
import { diagramOf, duel as rules, type DuelView } from '@gridops/engine/minesweeper';
import type { Clock } from '../screen/gauges';
import { bombsGauge, turnNews } from '../screen/parts';
import type { News, Screen, ScreenBoard } from '../screen/screen';
import { readerOf, nearAndFar, type Seat, type Snapshot } from '../table';
import { contestWords } from '../wording/endings';
import { formatClock, formatTimeControl } from '../wording/formats';
import { boardWords, mineRules } from '../wording/mines';
import type { GameDefinition } from './definition';
import { digging, middleOfOpening } from '../cell-to-move/digging';

function newsOf({ turn, viewer, sides }: DuelView, seats: readonly Seat[]): News | null {
  if (turn === null) return null;
  if (viewer === 'spectator')
    return turnNews(turn, viewer, seats, 'The boards are shown at the end.');
  const bombs = `Bombs left: ${sides[viewer].minesLeft}.`;
  return turnNews(turn, viewer, seats, turn === viewer ? bombs : `Flags are free. ${bombs}`);
}

/** A player has their own board under both clocks. A spectator, and everyone at the end, has both. */
function screenOf(view: DuelView, company: Omit<Snapshot, 'view'>): Screen {
  const { seats, countdown } = company;
  const reader = readerOf(company);
  const { viewer, turn, outcome } = view;
  const players = nearAndFar(viewer);
  const playing = viewer !== 'spectator' && !view.over;

  const stateOf = (player: Player): Clock['state'] => {
    if (outcome) return outcome.winner === player ? 'won' : 'over';
    return turn === player && !countdown ? 'running' : 'waiting';
  };
  const clockOf = (player: Player): Clock => ({
    kind: 'clock',
    label: player === reader ? 'You' : seats[player].name,
    player,
    own: player === reader,
    clock: view.clock,
    initial: view.config.clock.initial,
    state: stateOf(player),
    away: seats[player].away && !view.over,
    percent: view.sides[player].percent,
  });
  const boardOf = (player: Player): ScreenBoard => {
    const { board, minesLeft, percent, visible } = view.sides[player];
    return {
      diagram: diagramOf(view, player),
      stack: view.config.board.maxPerCell,
      label: player === reader ? 'Your minefield' : `${seats[player].name}’s minefield`,
      side: player,
      own: player === viewer,
      head: playing ? players.map(clockOf) : [clockOf(player)],
      foot: playing ? [bombsGauge(minesLeft)] : [],
      panels: [],
      secret: visible ? undefined : { percent },
      start: middleOfOpening(board),
    };
  };

  const whoStarts = turn === viewer ? 'You move first' : `${seats[turn ?? 0].name} moves first`;
  return {
    boards: playing ? [boardOf(viewer)] : players.map(boardOf),
    interlude: countdown && turn !== null ? { kind: 'countdown', whoStarts } : null,
    news: newsOf(view, seats),
    actions: { resign: true },
    resignWarning: 'The duel ends as a loss. The clock runs on while you decide.',
    begun: true,
  };
}

export const duel: GameDefinition<DuelView> = {
  ...digging,
  rules,
  title: 'Duel',
  hasClock: true,
  summary: ({ config: { board, clock } }) =>
    `${boardWords(board)}, clock ${formatTimeControl(clock)}`,

  screenOf,

  howToPlay: ({ config }) => [
    'You each have a private copy of one board, which logic alone can clear. The first to clear it wins.',
    'Opening anything ends your turn and starts the other clock. Flags are free at any time.',
    'Striking a bomb or running out of time loses at once.',
    ...mineRules(config.board).slice(config.board.neighbourhood ? 0 : 1),
  ],

  coaching({ viewer, turn, sides }) {
    if (viewer === 'spectator') return 'You are watching. Both boards stay hidden until the end.';
    if (sides[viewer].percent === 100) return 'Cleared! They have one move to draw level.';
    if (turn !== viewer) return 'Their clock is running. You can plant flags meanwhile.';
    return sides.some(({ percent }) => percent === 100)
      ? 'They have cleared their board. Clear yours with this move, or lose.'
      : 'Open a safe cell to start their clock. A number with all its flags opens several.';
  },

  endWords: (view, subjectOf) =>
    contestWords(
      view,
      subjectOf,
      (player) =>
        `${view.sides[player].percent}% cleared, ${formatClock(view.clock.remaining[player])} left`,
    ),
};
