import { latestRound, roundReport } from '@gridops/table';
import { FleetList } from '../../../kit/controls/Widget';
import { lazyBoards } from '../../../kit/lazy';
import type { GameDefinition } from '../definition';

/** Battleship for one: sonar and salvo. */
export const battleship: GameDefinition<'battleship'> = {
  Boards: lazyBoards(async () => (await import('./BattleshipBoards')).BattleshipBoards),
  extent: ({ config }) => config,
  controls: [
    ['Fire', 'Click or tap', 'Enter'],
    ['Rule out', 'Right-click, or hold in Sonar', 'F'],
  ],
  feedback(event, { view, viewer, seats }) {
    if (event.type === 'sunk') return { cue: 'sinking' };
    if (event.type !== 'shot') return null;
    const round = latestRound(view, event.player);
    const who = event.player === viewer ? '' : `${seats[event.player].name}: `;
    const hit = 'lineCounts' in view.config && view.config.lineCounts ? 'ping' : 'hit';
    return { cue: event.hit ? hit : 'splash', words: round && who + roundReport(round) };
  },
  resignWarning: 'The game ends as a loss, and the ships are shown.',
  pausable: false,
  assisted: true,
  PlayExtra: ({ view }) => (
    <FleetList ships={view.config.ships} config={view.config} target={view.target} />
  ),
};
