import type { SoloView } from '@gridops/engine/battleship';
import { lastRoundReport } from '@gridops/table';
import { html, setText } from '../../dom';
import { createFleetList } from '../../widgets/fleet-list';
import { createGauges, huntGauges } from '../../widgets/gauges';
import type { GameDefinition } from './definition';

export const battleship: GameDefinition<SoloView> = {
  createBoards({ area, cover, addBoard, send }, first) {
    const [gauges, fleet] = [createGauges(), createFleetList()];
    const report = html('p', { class: 'last-round', 'aria-live': 'polite' });
    const board = addBoard({
      view: first,
      head: gauges.element,
      foot: report,
      cover,
      onMove: send,
    });
    area.append(fleet.element);

    return {
      show(view) {
        const { config, target } = view;
        board.set({ view });
        gauges.show(huntGauges(view));
        fleet.show({ ships: config.ships, config, target });
        setText(report, lastRoundReport(target));
      },
    };
  },
};
