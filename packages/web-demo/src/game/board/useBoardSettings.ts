import type { BoardConfig, BoardView } from '@gridops/board';
import { notify } from '../../kit/controls/notices';
import { useStore } from '../../kit/store';
import { look } from '../../kit/theme/theme';
import './board.css';

/** By the board's name and rules, so that the next game opens as the last was left. */
const chosenSizes = new Map<string, number>();

/** What every board in the app has in common, given its name. */
export function useBoardSettings(view: BoardView): (label: string) => Partial<BoardConfig> {
  const { theme } = useStore(look);
  return (label) => {
    const name = `${label} ${'config' in view ? JSON.stringify(view.config) : ''}`;
    return {
      theme,
      autofocus: true,
      cellSize: chosenSizes.get(name),
      onZoom: (size) => chosenSizes.set(name, size),
      onDecline: notify,
    };
  };
}
