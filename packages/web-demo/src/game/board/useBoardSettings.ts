import type { BoardConfig, BoardView } from '@gridops/board';
import { notify } from '../../kit/controls/notices';
import { noteTab, tabNote } from '../../kit/storage';
import { useStore } from '../../kit/store';
import { look } from '../../kit/theme/theme';
import { noteVisit, visitNote } from '../../kit/visit';
import './board.css';

/** For when a game gives way to the next, which begins with digging. */
export const forgetTool = (): void => noteVisit('tool', 'dig');

/** What every board in the app has in common, given its name. */
export function useBoardSettings(view: BoardView): (label: string) => Partial<BoardConfig> {
  const { theme } = useStore(look);
  return (label) => {
    // By the board's name and rules, so that the next game opens as the last was left.
    const zoom = `zoom ${label} ${'config' in view ? JSON.stringify(view.config) : ''}`;
    return {
      theme,
      autofocus: true,
      cellSize: Number(tabNote(zoom)) || undefined,
      onZoom: (size) => noteTab(zoom, String(size)),
      tool: visitNote('tool') === 'flag' ? 'flag' : 'dig',
      onTool: (tool) => noteVisit('tool', tool),
      onDecline: notify,
    };
  };
}
