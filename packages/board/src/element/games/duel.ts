import { timeLeft, type Player } from '@gridops/engine';
import type { DuelView } from '@gridops/engine/minesweeper';
import { formatClock, lowTime } from '@gridops/table';
import { html } from '../../dom';
import { createGauge } from '../../widgets/gauges';
import type { GameDefinition } from './definition';

const players: readonly Player[] = [0, 1];

export const duel: GameDefinition<DuelView> = {
  createBoards({ table, cover, addBoard, send }, first) {
    const [clocks, bombs] = [players.map(createGauge), createGauge()];
    const head = html('div', { class: 'clocks' }, ...clocks.map(({ element }) => element));
    const board = addBoard({ view: first, head, foot: bombs.element, cover, onMove: send });
    let nextTenth: ReturnType<typeof setTimeout> | undefined;
    const stop = (): void => clearTimeout(nextTenth);

    function showClocks(view: DuelView): void {
      const { seats } = table.snapshot();
      for (const player of players) {
        const left = Math.floor(timeLeft(view.clock, player, table.now()));
        const label = `${seats[player].name}, ${view.sides[player].percent}%`;
        const { element, show } = clocks[player];
        show({ label, role: 'timer', value: formatClock(left) });
        element.toggleAttribute('data-running', view.turn === player);
        element.toggleAttribute('data-low', left < lowTime);
      }
      stop();
      if (send && !view.over) nextTenth = setTimeout(showClocks, 100, view);
    }

    return {
      show(view) {
        board.set({ view });
        bombs.show({ label: 'Bombs', value: view.sides[0].minesLeft });
        showClocks(view);
      },
      stop,
    };
  },
};
