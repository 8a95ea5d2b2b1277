import type { Size } from '@gridops/engine';
import type { LineCount, TargetView } from '@gridops/engine/battleship';
import { contours } from '../../art/contours';
import { gridLines } from '../../art/grid-lines';
import { drawBurst, salvoStagger } from '../../art/markers';
import { html, path, svg } from '../../dom';
import type { Artwork, Change, Layers } from '../../chart/scene';
import type { Geometry } from '../../geometry';
import { drawIslands } from './islands';
import { createPlacement } from './placement';
import type { Waters } from './scene';
import { drawShip } from './ship-drawing';

const drawSheet = ({ width, height }: Size, className: string, parts: SVGElement[]): SVGElement =>
  svg('svg', { class: className, viewBox: `0 0 ${width} ${height}` }, ...parts);

/** Open water with its depth contours, or the range rings of a sonar. */
function drawWater(geometry: Geometry, sonar: boolean): SVGElement {
  const { size, whole } = geometry;
  const lines = sonar
    ? [1, 2, 3, 4].map((ring) =>
        svg('circle', { class: 'contours', cx: '50%', cy: '50%', r: (ring * size.width) / 6 }),
      )
    : [path('contours', contours(whole))];
  return drawSheet(size, 'water', [...lines, path('grid-lines', gridLines(geometry, whole))]);
}

const drawCount = ({ total, complete }: LineCount): HTMLElement =>
  html(
    'li',
    { class: complete ? 'complete' : undefined },
    total < 0 ? '?' : String(total),
    complete && html('span', { class: 'visually-hidden' }, ', all found'),
  );

/** The splashes and blasts of the latest round. */
function drawShots(geometry: Geometry, { rounds, counts }: TargetView): HTMLElement[] {
  const { shots, sunk } = rounds[rounds.length - 1];
  const blast = sunk.length > 0 ? 'great-blast' : 'blast';
  return shots.map((shot, index) =>
    drawBurst(
      geometry.centreOf(shot),
      shot.hit && !counts ? blast : 'splash',
      index * salvoStagger,
    ),
  );
}

export function createArtwork(
  first: Waters,
  { geometry, under, over, viewport }: Layers,
  change: Change,
): Artwork<Waters> {
  const sonar = first.target.counts !== null;
  const [sweep, ships, shots] = [html('div'), html('div'), html('div')];
  const strips = (sonar ? (['rows', 'columns'] as const) : []).map((axis) => ({
    axis,
    list: viewport.appendChild(
      html('ol', { class: `counts ${axis}`, 'aria-label': `Ship cells in the ${axis}` }),
    ),
  }));
  const land = drawSheet(first.size, 'water islands', []);
  under.append(land, drawWater(geometry, sonar), sweep, ships);
  over.append(shots);
  const drawPlacement = createPlacement(over, change);
  let drawn: TargetView | undefined;
  let drawnIslands = '[]';

  return {
    draw({ target, size, placing, proof, islands }) {
      const charted = JSON.stringify(islands);
      if (charted !== drawnIslands) land.replaceChildren(...drawIslands(geometry, islands));
      drawnIslands = charted;
      drawPlacement(placing);
      if (target !== drawn) drawTarget(target, size);
      for (const { axis, list } of strips) {
        for (const [index, count] of [...list.children].entries()) {
          const isCited = proof.some((line) => `${line.axis}s` === axis && line.index === index);
          count.classList.toggle('cited', isCited);
        }
      }
    },
  };

  function drawTarget(target: TargetView, size: Size): void {
    const { fleet, rounds, counts } = target;
    // By value, since a server's views share nothing, and the ships fade in when they are drawn.
    if (JSON.stringify(fleet) !== JSON.stringify(drawn?.fleet)) {
      ships.replaceChildren(
        ...(fleet ? [drawSheet(size, 'water fleet', fleet.map(drawShip))] : []),
      );
      viewport.classList.toggle('fleet-shown', fleet !== null);
    }
    if (rounds.length !== drawn?.rounds.length) {
      shots.replaceChildren(
        ...(drawn && rounds.length > drawn.rounds.length ? drawShots(geometry, target) : []),
      );
      if (sonar) sweep.replaceChildren(html('div', { class: 'sweep motion' }));
    }
    for (const { axis, list } of strips)
      list.replaceChildren(...(counts?.[axis] ?? []).map(drawCount));
    drawn = target;
  }
}
