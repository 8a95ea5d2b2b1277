import { opponentOf } from '@gridops/engine';
import { fleetName } from '@gridops/table';
import { FleetList } from '../../../kit/controls/Widget';
import { battleship } from '../battleship/definition';
import { lazyBoards } from '../../../kit/lazy';
import type { GameDefinition } from '../definition';

/** Battleship for two. */
export const versus: GameDefinition<'versus'> = {
  Boards: lazyBoards(async () => (await import('./VersusBoards')).VersusBoards),
  extent: ({ config: { width, height }, status, viewer, waitingFor }) => {
    const arranging = status === 'placing' && waitingFor.some((player) => player === viewer);
    return { width: arranging ? width : 2 * width, height };
  },
  controls: [
    ['Move a ship', 'Drag it', 'Arrows'],
    ['Turn a ship', 'Click or tap it', 'R'],
    ...battleship.controls,
  ],
  feedback: battleship.feedback,
  resignWarning: battleship.resignWarning,
  pausable: false,
  assisted: true,
  rankedOpponent: 'hard',
  PlayExtra: ({ view: { viewer, ships, config, targets }, snapshot }) =>
    viewer === 'spectator' ? (
      ([0, 1] as const).map((shooter) => (
        <FleetList
          key={shooter}
          title={fleetName(snapshot, opponentOf(shooter))}
          ships={ships}
          config={config}
          target={targets[shooter]}
        />
      ))
    ) : (
      <FleetList ships={ships} config={config} target={targets[viewer]} />
    ),
};
