import type { View } from '@gridops/engine/minesweeper';
import { createDefusal } from '../../widgets/defusal';
import { createGauges, kitGauges } from '../../widgets/gauges';
import { createMineCounters } from '../../widgets/mine-counters';
import type { GameDefinition } from './definition';

export const minesweeper: GameDefinition<View> = {
  createBoards({ table, area, cover, addBoard, send, onAgain }, first) {
    const [counters, kits, defusal] = [createMineCounters(), createGauges(), createDefusal()];
    const board = addBoard({
      view: first,
      head: counters.element,
      foot: first.config.kits > 0 ? kits.element : undefined,
      cover,
      onMove: send,
      onPress: counters.press,
    });
    area.append(defusal.element);
    const onCut = send && ((wire: number) => send({ type: 'cut', wire }));

    return {
      show(view) {
        board.set({ view });
        counters.show({ table, view, onAgain });
        kits.show(kitGauges(view));
        if (view.defusal && onCut) defusal.show({ table, defusal: view.defusal, onCut });
        else defusal.stop();
      },
      stop() {
        counters.stop();
        defusal.stop();
      },
    };
  },
};
