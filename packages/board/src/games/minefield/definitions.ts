import { neighbours, type Cell } from '@gridops/engine';
import type { DuelView } from '@gridops/engine/minesweeper';
import { maxPerCellIn, middleOfOpening, nearAndFar } from '@gridops/table';
import { isWithin, wholeOf, type Area } from '../../area';
import type { BoardView } from '../../config';
import { afterPaint, html } from '../../dom';
import type { Artwork, Drawing, Layers } from '../../chart/scene';
import { drawBombs } from './bombs';
import { changedBy, createRipple, drawEffects, type BeforeAndAfter } from './effects';
import { showsBombs } from './pieces';
import { minefield, type Minefield } from './scene';
import { Terrain } from './terrain';

function createArtwork(
  first: Minefield,
  { geometry, under, over, viewport }: Layers,
): Artwork<Minefield> {
  const terrain = new Terrain(under, first);
  const bombsLayer = under.appendChild(html('div', { class: 'layer' }));
  const effectsLayer = over.appendChild(html('div'));
  const ripple = createRipple(over);
  let before = first.board;
  let drawnArea: Area | undefined;

  function animate(step: BeforeAndAfter, changed: Cell[], played: readonly Cell[]): void {
    const { effects, blast, drop } = drawEffects(geometry, step, changed, played);
    viewport.parentElement?.classList.toggle('quaking', blast);
    effectsLayer.replaceChildren(...effects);
    // Starting an animation costs more than drawing the move, which need not wait for it.
    if (drop) afterPaint(() => ripple.start(geometry.centreOf(drop)));
  }

  return {
    look: (sight) => terrain.look(sight),
    touch(touched) {
      // While it runs, each frame of the next dig would have its style worked out again.
      if (touched.pressed.length > 0) ripple.stop();
      terrain.touch(touched);
    },
    draw(scene, area, lastPlayed) {
      const step = { before, after: scene.board };
      const changed = changedBy(step);
      terrain.draw(scene, changed);
      const hasBombs = ({ row, column }: Cell): boolean =>
        showsBombs(step.before[row][column]) || showsBombs(step.after[row][column]);
      if (area !== drawnArea || changed.some(hasBombs))
        bombsLayer.replaceChildren(...drawBombs(geometry, scene.board, area));
      [before, drawnArea] = [scene.board, area];
      if (changed.length === 0) return;
      // It may have been played on an earlier, larger board.
      const isHere = lastPlayed && isWithin(wholeOf(scene.size), lastPlayed);
      animate(step, changed, isHere ? [lastPlayed, ...neighbours(scene.shape, lastPlayed)] : []);
    },
  };
}

export const minesweeper: Drawing<Extract<BoardView, { game: 'minesweeper' }>, Minefield> = {
  createArtwork,
  sceneOf(view, config) {
    const { status, start } = 'status' in view ? view : { status: 'playing', start: null };
    return minefield(
      {
        board: view.board,
        settings: 'config' in view ? view.config : view.shape,
        maxPerCell: 'config' in view ? maxPerCellIn(view) : 1,
        struck: 'defusal' in view ? view.defusal?.cell : undefined,
        open: status === 'ready' || status === 'playing',
        start: (status === 'ready' ? start : null) ?? config.highlights?.start,
      },
      config,
    );
  },
};

export const duel: Drawing<DuelView, Minefield> = {
  createArtwork,
  sceneOf(view, config) {
    const side = config.side ?? nearAndFar(view.viewer)[0];
    const { board } = view.sides[side];
    return {
      // Flags may be planted on the opponent's time.
      ...minefield(
        {
          board,
          settings: view.config.board,
          maxPerCell: maxPerCellIn(view),
          open: side === view.viewer && !view.over,
        },
        config,
      ),
      // On a phone the opening may be off screen, while the clock runs.
      opening: () => middleOfOpening(board),
    };
  },
};
