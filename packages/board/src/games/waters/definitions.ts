import { opponentOf } from '@gridops/engine';
import type { VersusView } from '@gridops/engine/battleship';
import { nearAndFar } from '@gridops/table';
import type { BoardView } from '../../config';
import type { Drawing } from '../../chart/scene';
import { createArtwork } from './artwork';
import { waters, type Waters } from './scene';

export const battleship: Drawing<Extract<BoardView, { game: 'battleship' }>, Waters> = {
  createArtwork,
  sceneOf: (view, config) =>
    waters(
      {
        target: view.target,
        islands: ('config' in view ? view.config : view).islands ?? [],
        label: 'Enemy waters',
        open: !('over' in view && view.over),
      },
      config,
    ),
};

export const versus: Drawing<VersusView, Waters> = {
  createArtwork,
  sceneOf(view, config) {
    const { viewer, status, waitingFor, turn } = view;
    const [near, far] = nearAndFar(viewer);
    const mustPlace = viewer === near && status === 'placing' && waitingFor.includes(near);
    const side = config.side ?? (mustPlace ? near : far);
    const shooter = opponentOf(side);
    const rules = { ...view.config, ships: view.ships };
    return waters(
      {
        target: view.targets[shooter],
        islands: rules.islands ?? [],
        label: side === viewer ? 'Your waters' : 'Enemy waters',
        open: shooter === viewer && turn === viewer,
        placing: mustPlace && side === near ? { fleet: config.fleet ?? [], rules } : undefined,
      },
      config,
    );
  },
};
