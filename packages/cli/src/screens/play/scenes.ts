import type { AnyView, battleship, minesweeper } from '@gridops/engine';
import { BattleshipScene } from './battleship-scene';
import { DuelScene } from './duel-scene';
import { MinesweeperScene } from './minesweeper-scene';
import { PlacementScene } from './placement-scene';
import type { Play, Scene } from './scene';
import { VersusScene } from './versus-scene';

/** Gives the scene for a game as it stands. A table never changes its game, which the casts rely on. */
export function scenesOf(play: Play<AnyView>): () => Scene {
  const only = (scene: Scene) => () => scene;
  switch (play.view.game) {
    case 'minesweeper':
      return only(new MinesweeperScene(play as Play<minesweeper.View>));
    case 'duel':
      return only(new DuelScene(play as Play<minesweeper.DuelView>));
    case 'battleship':
      return only(new BattleshipScene(play as Play<battleship.SoloView>));
    case 'versus': {
      const versus = play as Play<battleship.VersusView>;
      const battle = new VersusScene(versus);
      let placement: Scene | undefined;
      return () => {
        const { status, viewer, waitingFor } = versus.view;
        const placing = status === 'placing' && waitingFor.some((player) => player === viewer);
        return placing ? (placement ??= new PlacementScene(versus)) : battle;
      };
    }
  }
}
