import type { Line } from '@gridops/engine';
import type { View } from '@gridops/engine/solitaire';
import { gridLines } from '../../art/grid-lines';
import { html, path, setAttribute, setText, svg, withVariables } from '../../dom';
import type { Artwork, Drawing, Layers } from '../../chart/scene';
import { puzzle, tallyOf, type Puzzle } from './scene';

/** The grid, and for each line its count and a band that colours it. */
function createArtwork(first: Puzzle, { geometry, over, viewport }: Layers): Artwork<Puzzle> {
  const { width, height } = first.size;
  let scene = first;

  function createCount(line: Line, list: HTMLElement): () => void {
    const [figure, words] = [html('span'), html('span', { class: 'visually-hidden' })];
    const count = list.appendChild(html('li', {}, figure, words));
    const band = over.appendChild(withVariables(html('div'), { index: line.index }));
    // The grid keeps the keyboard.
    count.addEventListener('mousedown', (event) => event.preventDefault());
    count.addEventListener('click', () => scene.fill(line));
    return () => {
      const { total, state } = tallyOf(scene.view, line);
      const cited = scene.proof.some(
        ({ axis, index }) => axis === line.axis && index === line.index,
      );
      const look = `${state}${cited ? ' cited' : ''}`;
      setText(figure, String(total));
      setText(words, state === 'open' ? '' : `, ${state}`);
      setAttribute(count, 'class', look);
      setAttribute(count, 'title', scene.canFill(line) ? 'Fill the rest with water' : null);
      setAttribute(band, 'class', `band ${line.axis} ${look}`);
    };
  }

  const counts = (['row', 'column'] as const).flatMap((axis) => {
    const list = viewport.appendChild(
      html('ol', { class: `counts ${axis}s`, 'aria-label': `Ship cells in the ${axis}s` }),
    );
    return first.view.lines[`${axis}s`].map((_, index) => createCount({ axis, index }, list));
  });
  const lines = path('grid-lines', gridLines(geometry, geometry.whole));
  over.prepend(
    svg('svg', { class: 'water', viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' }, lines),
  );

  return {
    draw(next) {
      scene = next;
      for (const drawCount of counts) drawCount();
    },
  };
}

export const solitaire: Drawing<View, Puzzle> = { createArtwork, sceneOf: puzzle };
