import type { AnyView } from '@gridops/engine';
import { centred, type Area, type Canvas } from '../tty/canvas';
import { drawBox } from '../ui/frame';
import type { Binding } from '../ui/screen';
import { theme } from '../ui/theme';
import type { GameHandle } from './definition';

/** The keys that stop a game's timer, or start it again. */
export function pauseBindings(game: GameHandle<AnyView>): Binding[] {
  const { status } = game.view;
  if (status === 'paused') {
    const run = (): void => game.send({ type: 'resume' });
    return [{ keys: ['p', ' ', 'ENTER'], hint: ['p', 'resume'], run }];
  }
  const run = (): void => game.confirmUnranking('Pause', () => game.send({ type: 'pause' }));
  return status === 'playing' ? [{ keys: ['p'], hint: ['p', 'pause'], run }] : [];
}

export function drawPaused(canvas: Canvas, board: Area): void {
  const inside = drawBox(canvas, centred(board, { width: 16, height: 3 }));
  canvas.centre(inside, inside.y, 'Paused', theme.strong);
}
