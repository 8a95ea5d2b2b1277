import type { SoloView, VersusView } from '@gridops/engine/battleship';
import { onePane, type GameDefinition } from '../definition';
import { PlacementPane } from './placement';
import { BattleshipPane } from './solo';
import { VersusPane } from './versus';

const legend = [
  '● hit   ▣ sunk   × miss   ~ water   ◎ aimed   ■ ship',
  'Click or Space fires. In a salvo, doing so again takes the shot back.',
  'Odds: ✓ a ship, then % = : . from the likeliest cells down',
];

export const battleship: GameDefinition<SoloView> = {
  legend,
  createPanes: (game) => onePane(new BattleshipPane(game)),
};

export const versus: GameDefinition<VersusView> = {
  legend,
  createPanes(game) {
    const battle = new VersusPane(game);
    let placement: PlacementPane | undefined;
    return () => {
      const { status, viewer, waitingFor } = game.view;
      const placing = status === 'placing' && waitingFor.some((player) => player === viewer);
      return placing ? (placement ??= new PlacementPane(game)) : battle;
    };
  },
};
